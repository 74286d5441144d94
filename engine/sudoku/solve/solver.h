#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "core/rng.h"
#include "sudoku/rules/classic.h"

namespace quadrille::sudoku {

enum class Solutions : std::uint8_t { kNone, kUnique, kMultiple };

[[nodiscard]] constexpr std::string_view to_text(Solutions solutions) {
  switch (solutions) {
    case Solutions::kNone: return "none";
    case Solutions::kUnique: return "unique";
    case Solutions::kMultiple: return "multiple";
  }
  std::unreachable();
}

struct SolveResult {
  Solutions solutions = Solutions::kNone;
  Board solution;  // One of them, the same on every machine; empty if there is none.
};

// Any board may be asked about: one whose digits clash has no solution.
[[nodiscard]] SolveResult solve(const Board& board);
// The same, where an empty cell may only take one of its `allowed` digits.
[[nodiscard]] SolveResult solve(const Board& board, const Marks& allowed);

// Stops counting at `limit`.
[[nodiscard]] std::uint64_t count_solutions(const Board& board, std::uint64_t limit);
[[nodiscard]] std::uint64_t count_solutions(const Board& board, const Marks& allowed,
                                            std::uint64_t limit);

// Whether some solution does not have this digit in this (empty) cell. A unique puzzle stays
// unique without a clue exactly when this is false, and it is much cheaper than counting.
[[nodiscard]] bool has_solution_without(const Board& board, Candidate excluded);

// A full grid that depends only on the generator's state.
[[nodiscard]] Board random_solution(Rng& rng);

}  // namespace quadrille::sudoku
