#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

Board Puzzle::digits() const {
  Board all = givens;
  for (const Cell cell : filled_cells(entries)) all[cell] = entries[cell];
  return all;
}

Marks Puzzle::candidates() const {
  Marks open = open_candidates(digits());
  if (!marks) return open;
  for (const Cell cell : kCells) {
    if (!(*marks)[cell].empty()) open[cell] = (*marks)[cell];
  }
  return open;
}

}  // namespace quadrille::sudoku
