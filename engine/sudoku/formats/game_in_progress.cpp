#include "sudoku/formats/game_in_progress.h"

namespace quadrille::sudoku {

Move move_to_resume(const Puzzle& puzzle) {
  Move move;
  if (puzzle.entries != Board{}) move.emplace_back(FillGrid{puzzle.digits()});
  if (!puzzle.marks) return move;
  for (const Cell cell : kCells) {
    const DigitSet digits = (*puzzle.marks)[cell];
    if (digits.empty()) continue;
    move.emplace_back(CellEdit{.action = Action::kAddCenter, .cells = {cell}, .digits = digits});
  }
  return move;
}

Puzzle to_puzzle(const State& state) {
  Puzzle puzzle{.givens = state.givens};
  for (const Cell cell : kCells - filled_cells(state.givens)) {
    puzzle.entries[cell] = state.digits[cell];
  }
  if (state.center != Marks{}) puzzle.marks = state.center;
  return puzzle;
}

}  // namespace quadrille::sudoku
