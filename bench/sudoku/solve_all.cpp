#include "solve_all.h"

#include <string_view>

#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "sudoku/solve/any_kind.h"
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

extern "C" bool solves_to(const char* fpuzzles, const char* solution) {
  namespace sudoku = quadrille::sudoku;
  const auto setup = quadrille::parse_json(fpuzzles).and_then(sudoku::read_fpuzzles);
  if (!setup) return false;
  const auto found = sudoku::solve(*setup);
  return found && found->solutions == sudoku::Solutions::kUnique &&
         to_text(found->solution, *setup->rules) == solution;
}
