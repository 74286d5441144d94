// A number beside the grid is the sum of the diagonal that it points along.

#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_little_killer(const Clue& clue, const Surroundings& around, Constraints& out) {
  Equation equation{.total = clue.value_or(0)};
  equation.add(clue.cells, 1);
  if (equation.total != 0) add_sum(equation, around.geometry, out);
}

}  // namespace

const Rule kLittleKiller{
    .key = "littlekillersum", .form = Rule::Form::kOutside, .constrain = constrain_little_killer};

}  // namespace quadrille::sudoku::rule
