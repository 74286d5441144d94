#include "sudoku/rules/geometry.h"

namespace quadrille::sudoku {

void Geometry::keep_apart(CellSet cells) {
  for (const Cell cell : cells) peers_[cell] |= cells - cell;
  const HouseSet unused = kExtraHouses - houses_;
  if (cells.size() != side_ || unused.empty() || !houses_sharing(cells).empty()) return;
  for (const Cell cell : cells) join(cell, unused.front());
}

CellSet Geometry::neighbors_of(Cell cell) const {
  CellSet neighbors;
  for (const auto& [down, across] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
    const int row = row_of(cell) + down;
    const int col = col_of(cell) + across;
    if (has(row, col)) neighbors.insert(cell_at(row, col));
  }
  return neighbors;
}

CellSet Geometry::conflicts(const Board& board) const {
  const CellSet filled = filled_cells(board);
  PerDigit<CellSet> holders;
  for (const Cell cell : filled) holders[board[cell]].insert(cell);
  CellSet clashing;
  for (const Cell cell : filled) clashing |= holders[board[cell]] & peers_of(cell);
  return clashing;
}

Marks Geometry::open_candidates(const Board& board) const {
  const CellSet filled = filled_cells(board);
  PerDigit<CellSet> closed;
  for (const Cell cell : filled) closed[board[cell]] |= peers_of(cell);
  Marks marks;
  for (const Digit digit : digits()) {
    for (const Cell cell : cells_ - filled - closed[digit]) marks[cell].insert(digit);
  }
  return marks;
}

}  // namespace quadrille::sudoku
