// Cells that are a knight's or a king's move apart differ.

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

template <int kFar>
std::vector<CellSet> pairs_a_move_apart(const Clue& /*clue*/, const Geometry& geometry) {
  std::vector<CellSet> pairs;
  for (const Cell cell : geometry.cells()) {
    for (const Pos move : {Pos{-kFar, 1}, Pos{kFar, 1}, Pos{-1, kFar}, Pos{1, kFar}}) {
      const int row = row_of(cell) + move.row;
      const int col = col_of(cell) + move.col;
      if (geometry.has(row, col)) pairs.push_back({cell, cell_at(row, col)});
    }
  }
  return pairs;
}

}  // namespace

const Rule kAntiKnight{
    .key = "antiknight", .form = Rule::Form::kSwitch, .groups = pairs_a_move_apart<2>};
const Rule kAntiKing{
    .key = "antiking", .form = Rule::Form::kSwitch, .groups = pairs_a_move_apart<1>};

}  // namespace quadrille::sudoku::rule
