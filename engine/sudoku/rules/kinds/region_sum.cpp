// A line has the same sum on each of its visits to a box.

#include "sudoku/rules/constraints/sum.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_region_sum(const Clue& clue, const Surroundings& around, Constraints& out) {
  const auto box_of = [&](Cell cell) { return around.geometry.houses_of(cell) & kBoxes; };
  std::vector<std::vector<Cell>> visits;
  for (const Cell cell : clue.cells) {
    if (visits.empty() || box_of(visits.back().back()) != box_of(cell)) visits.emplace_back();
    visits.back().push_back(cell);
  }
  add_equal_sums(visits, around.geometry, out);
}

}  // namespace

const Rule kRegionSum{
    .key = "regionsumline", .form = Rule::Form::kLineList, .constrain = constrain_region_sum};

}  // namespace quadrille::sudoku::rule
