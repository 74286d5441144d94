// Cells that are equally far from the middle of a line share a sum, which a middle cell equals.

#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_zipper(const Clue& clue, const Surroundings& around, Constraints& out) {
  const std::vector<Cell>& line = clue.cells;
  std::vector<std::vector<Cell>> parts;
  if (line.size() % 2 == 1) parts.push_back({line[line.size() / 2]});
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    parts.push_back({line[i], line[line.size() - 1 - i]});
  add_equal_sums(parts, around.geometry, out);
}

}  // namespace

const Rule kZipper{
    .key = "zipperline", .form = Rule::Form::kLineList, .constrain = constrain_zipper};

}  // namespace quadrille::sudoku::rule
