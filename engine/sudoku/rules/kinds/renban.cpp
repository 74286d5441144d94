// No digit repeats on these lines. Those of a renban are consecutive, and no two of a nabner are.

#include "sudoku/rules/constraints/combinations.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_renban(const Clue& clue, const Surroundings& around, Constraints& out) {
  const CellSet cells = CellSet::from(clue.cells);
  std::vector<DigitSet> runs;
  for (int last = cells.size(); last <= around.geometry.side(); ++last) {
    runs.push_back(digits_between(last - cells.size() + 1, last));
  }
  out.push_back(std::make_unique<OneCombination>(cells, std::move(runs)));
}

void constrain_nabner(const Clue& clue, const Surroundings& around, Constraints& out) {
  const CellSet cells = CellSet::from(clue.cells);
  std::vector<DigitSet> spread;
  const auto extend = [&](this const auto& self, DigitSet taken, int from) -> void {
    if (taken.size() == cells.size()) return spread.push_back(taken);
    for (int value = from; value <= around.geometry.side(); ++value)
      self(taken | to_digit(value), value + 2);
  };
  extend({}, 1);
  out.push_back(std::make_unique<OneCombination>(cells, std::move(spread)));
}

}  // namespace

const Rule kRenban{.key = "renban",
                   .form = Rule::Form::kLineList,
                   .groups = all_of_its_cells,
                   .constrain = constrain_renban};
const Rule kNabner{.key = "nabner",
                   .form = Rule::Form::kLineList,
                   .groups = all_of_its_cells,
                   .constrain = constrain_nabner};

}  // namespace quadrille::sudoku::rule
