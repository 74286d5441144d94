// An X between two cells is a sum of 10, and a V of 5. Their absence can be a rule too.

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_xv(const Clue& clue, const Surroundings& around, Constraints& out) {
  Equation equation{.total = clue.value_or(0)};
  equation.add(clue.cells, 1);
  if (equation.total != 0) add_sum(equation, around.geometry, out);
}

void constrain_no_xv(const Clue& /*clue*/, const Surroundings& around, Constraints& out) {
  const auto holds = [](int one, int other) {
    return one != other && one + other != 5 && one + other != 10;
  };
  const auto is_letter = [](const Clue& clue) { return clue.rule == &kXv; };
  add_unmarked_neighbors(around, is_letter, Relation(around.geometry.side(), holds), out);
}

}  // namespace

const Rule kXv{.key = "xv",
               .form = Rule::Form::kPair,
               .family = Rule::Family::kDot,
               .constrain = constrain_xv};
const Rule kNoXv{.key = "negative xv",
                 .form = Rule::Form::kNegative,
                 .family = Rule::Family::kDot,
                 .constrain = constrain_no_xv};

}  // namespace quadrille::sudoku::rule
