// No digit repeats in a marked region, or among the cells at one place in their boxes.

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

std::vector<CellSet> cells_by_place_in_box(const Clue& /*clue*/, const Geometry& geometry) {
  std::vector<CellSet> groups(geometry.side());
  for (const House box : geometry.houses() & kBoxes) {
    for (auto group = groups.begin(); const Cell cell : geometry.cells_of(box))
      (group++)->insert(cell);
  }
  return groups;
}

}  // namespace

const Rule kExtraRegion{
    .key = "extraregion", .form = Rule::Form::kCellList, .groups = all_of_its_cells};
const Rule kDisjointGroups{
    .key = "disjointgroups", .form = Rule::Form::kSwitch, .groups = cells_by_place_in_box};

}  // namespace quadrille::sudoku::rule
