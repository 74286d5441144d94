#include "fifteen/scramble.h"

namespace quadrille::fifteen {

Board scramble(Size size, Rng& rng) {
  Board board = Board::goal(size);
  while (board.is_goal()) {
    for (int left = board.cells(); left > 1; --left) board.swap_cells(left - 1, rng.below(left));
    // This pairs each unsolvable board with one solvable board, so the draw stays uniform.
    if (!is_solvable(board)) board.swap_cells(board.cell_of(1), board.cell_of(2));
  }
  return board;
}

}  // namespace quadrille::fifteen
