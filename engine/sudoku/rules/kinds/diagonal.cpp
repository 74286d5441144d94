// No digit repeats on a diagonal.

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

template <bool kRises>
std::vector<CellSet> diagonal_cells(const Clue& /*clue*/, const Geometry& geometry) {
  CellSet cells;
  for (int col = 0; col < geometry.side(); ++col) {
    cells.insert(cell_at(kRises ? geometry.side() - 1 - col : col, col));
  }
  return {cells};
}

}  // namespace

const Rule kRisingDiagonal{
    .key = "diagonal+", .form = Rule::Form::kSwitch, .groups = diagonal_cells<true>};
const Rule kFallingDiagonal{
    .key = "diagonal-", .form = Rule::Form::kSwitch, .groups = diagonal_cells<false>};

}  // namespace quadrille::sudoku::rule
