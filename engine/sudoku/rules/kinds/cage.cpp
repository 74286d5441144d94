// No digit repeats in a cage, and its digits add up to its sum if it has one.

#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_cage(const Clue& clue, const Surroundings& around, Constraints& out) {
  Equation equation{.total = clue.value_or(0)};
  equation.add(CellSet::from(clue.cells), 1);
  if (equation.total != 0) add_sum(equation, around.geometry, out);
}

}  // namespace

const Rule kCage{.key = "killercage",
                 .form = Rule::Form::kCellList,
                 .family = Rule::Family::kCage,
                 .groups = all_of_its_cells,
                 .constrain = constrain_cage};

}  // namespace quadrille::sudoku::rule
