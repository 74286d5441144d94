#pragma once

#include <optional>
#include <vector>

#include "sudoku/rules/ruleset.h"

// The arithmetic that a player of killers does all the time.
namespace quadrille::sudoku {

// The equation's empty cells, and what they must make. At least one of them is added.
[[nodiscard]] Equation rest_of(const Equation& equation, const Board& board);

// The sets of digits that the empty cells of a cage may take, as far as a glance at their
// candidates tells. Nothing, if the cells do not all differ and count once.
[[nodiscard]] std::optional<std::vector<DigitSet>> combinations_for(const Equation& rest,
                                                                    const Marks& candidates,
                                                                    const Geometry& geometry);

// What the cells add up to, if their digits, whole houses and whole cages tell.
[[nodiscard]] std::optional<int> sum_of(CellSet cells, const Board& board, const Ruleset& rules);

}  // namespace quadrille::sudoku
