#pragma once

#include <cstdint>

#include "core/error.h"
#include "sudoku/rules/ruleset.h"
#include "sudoku/solve/solver.h"

// Solving a puzzle of any kind: a classic one by its vector solver, and any other by GeneralSearch.
namespace quadrille::sudoku {

// About twenty seconds.
inline constexpr std::int64_t kMostSearchNodes = 200'000'000;

// An error says that the search has not ended within so many nodes.
[[nodiscard]] Result<SolveResult> solve(const Setup& setup, std::int64_t nodes = kMostSearchNodes);
// An empty cell may only take one of its `allowed` digits.
[[nodiscard]] Result<SolveResult> solve(const Ruleset& rules, const Board& board,
                                        const Marks& allowed,
                                        std::int64_t nodes = kMostSearchNodes);
[[nodiscard]] Result<std::uint64_t> count_solutions(const Setup& setup, std::uint64_t limit,
                                                    std::int64_t nodes = kMostSearchNodes);

[[nodiscard]] std::unexpected<Error> rules_in_prose();

}  // namespace quadrille::sudoku
