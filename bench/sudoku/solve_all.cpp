#include "solve_all.h"

#include <string_view>

#include "sudoku/solve/solver.h"

extern "C" int solve_all(const char* lines, int count) {
  namespace sudoku = quadrille::sudoku;
  int unique = 0;
  for (int i = 0; i < count; ++i, lines += sudoku::kCellCount + 1) {
    const auto puzzle = sudoku::parse_board(std::string_view(lines, sudoku::kCellCount));
    if (puzzle && sudoku::solve(*puzzle).solutions == sudoku::Solutions::kUnique) ++unique;
  }
  return unique;
}
