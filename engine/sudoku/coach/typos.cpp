#include "sudoku/coach/typos.h"

#include <algorithm>
#include <cstdlib>

#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {
namespace {

Board with_given(Board givens, Cell cell, Digit digit) {
  givens[cell] = digit;
  return givens;
}

bool are_side_by_side(Cell a, Cell b) {
  return std::abs(row_of(a) - row_of(b)) + std::abs(col_of(a) - col_of(b)) == 1;
}

// `rest` is the givens without `typed`. A stray digit needs no case of its own: if `rest` has one
// solution, it still has with that solution's digit in the cell.
bool can_be_mended(const Board& rest, Candidate typed) {
  const auto mends = [&](Cell cell, Digit digit) {
    return solve(with_given(rest, cell, digit)).solutions == Solutions::kUnique;
  };
  const CellSet empty = kCells - filled_cells(rest);
  return std::ranges::any_of(kDigits, [&](Digit digit) { return mends(typed.cell, digit); }) ||
         std::ranges::any_of(empty, [&](Cell cell) {
           return are_side_by_side(cell, typed.cell) && mends(cell, typed.digit);
         });
}

}  // namespace

CellSet likely_typos(const Board& givens) {
  if (solve(givens).solutions != Solutions::kNone) return {};
  CellSet in_the_way;
  CellSet mendable;
  for (const Cell cell : filled_cells(givens)) {
    const Board rest = with_given(givens, cell, Digit::kNone);
    if (solve(rest).solutions == Solutions::kNone) continue;
    in_the_way.insert(cell);
    if (can_be_mended(rest, {.cell = cell, .digit = givens[cell]})) mendable.insert(cell);
  }
  return mendable.empty() ? in_the_way : mendable;
}

}  // namespace quadrille::sudoku
