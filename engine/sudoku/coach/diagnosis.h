#pragma once

#include "core/error.h"
#include "sudoku/coach/coach.h"
#include "sudoku/rules/grid.h"

namespace quadrille::sudoku {

// The one solution of a puzzle, or an error that says why it has none or several, and where.
[[nodiscard]] Result<Board> only_solution(const Board& puzzle);

// Names the first of a player's entries that the givens' one solution contradicts.
[[nodiscard]] Result<void> check_entries(const Board& givens, const Board& entries);

// A position for the coach, and what it may assume there.
struct Problem {
  Position position;
  AllowedTechniques allowed_techniques;
};

// A cell without marks may hold whatever its peers allow. The marks may be what makes the solution
// unique; the errors are those of only_solution.
[[nodiscard]] Result<Problem> pose(const Board& digits, const Marks& marks = {});

// The same position, unchecked.
[[nodiscard]] Position position_from_notes(const Board& digits, Marks notes);

}  // namespace quadrille::sudoku
