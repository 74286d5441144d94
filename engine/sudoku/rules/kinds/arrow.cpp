// The digits along an arrow add up to its bulb. A double arrow has a bulb at each end.

#include <algorithm>
#include <ranges>

#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

// A bulb of several cells is a decimal number.
void constrain_arrow(const Clue& clue, const Surroundings& around, Constraints& out) {
  constexpr int kPastAnySum = 10'000;
  Equation equation;
  equation.add(clue.cells | std::views::drop(1), 1);
  for (int weight = 1; const Cell cell : clue.partners | std::views::reverse) {
    equation.terms.push_back({cell, -weight});
    weight = std::min(10 * weight, kPastAnySum);
  }
  if (clue.cells.size() > 1) add_sum(equation, around.geometry, out);
}

void constrain_double_arrow(const Clue& clue, const Surroundings& around, Constraints& out) {
  if (clue.cells.size() < 3) return;
  Equation equation;
  equation.add(std::span(clue.cells).subspan(1, clue.cells.size() - 2), 1);
  equation.add(std::array{clue.cells.front(), clue.cells.back()}, -1);
  add_sum(equation, around.geometry, out);
}

}  // namespace

const Rule kArrow{.key = "arrow",
                  .form = Rule::Form::kLineList,
                  .family = Rule::Family::kArrow,
                  .constrain = constrain_arrow};
const Rule kDoubleArrow{.key = "doublearrow",
                        .form = Rule::Form::kLineList,
                        .family = Rule::Family::kArrow,
                        .constrain = constrain_double_arrow};

}  // namespace quadrille::sudoku::rule
