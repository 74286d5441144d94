#pragma once

#include "core/error.h"
#include "sudoku/rules/ruleset.h"

// What every reader refuses, whatever the format.
namespace quadrille::sudoku {

[[nodiscard]] Result<void> check_side(int side);
// Names a region of the wrong size.
[[nodiscard]] Result<void> check_regions(const Design& design);
// Names a clue that no digits can keep, even in an empty grid.
[[nodiscard]] Result<void> check_clues(const Ruleset& rules);

}  // namespace quadrille::sudoku
