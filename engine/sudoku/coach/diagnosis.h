#pragma once

#include <cstdint>

#include "core/error.h"
#include "sudoku/coach/coach.h"
#include "sudoku/solve/any_kind.h"

namespace quadrille::sudoku {

// The one solution of a puzzle, or an error that says why it has none or several, and where.
[[nodiscard]] Result<Board> only_solution(const Setup& setup,
                                          std::int64_t nodes = kMostSearchNodes);

// Names the first of a player's entries that the givens' one solution contradicts.
[[nodiscard]] Result<void> check_entries(const Setup& setup, const Board& entries);

// A position for the coach, and what it may assume there.
struct Problem {
  Rules rules;
  Position position;
  AllowedTechniques allowed_techniques;
};

// A cell without marks may hold whatever its peers allow. The marks may be what makes the solution
// unique; the errors are those of only_solution.
[[nodiscard]] Result<Problem> pose(const Setup& setup, const Marks& marks = {},
                                   std::int64_t nodes = kMostSearchNodes);

// The same position, unchecked.
[[nodiscard]] Position position_from_notes(const Board& digits, Marks notes, const Ruleset& rules);

// For a position that the techniques have left unsolved.
[[nodiscard]] std::unexpected<Error> beyond_techniques(const Position& position);

}  // namespace quadrille::sudoku
