#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/generate/layouts.h"
#include "sudoku/generate/symmetry.h"

namespace quadrille::sudoku {
namespace {

class Jigsaw {
 public:
  explicit Jigsaw(int side) : plain_(side, plain_boxes(side)) {
    for (const House box : plain_.houses() & kBoxes) regions_.push_back(plain_.cells_of(box));
    for (const Cell cell : plain_.cells()) neighbors_[cell] = plain_.neighbors_of(cell);
  }

  // Two regions trade a cell each, and so do their images, if all stay pleasing.
  void try_a_trade(Rng& rng) {
    const Cell one = any_cell_of(plain_.cells(), rng);
    const CellSet own = region_of(one);
    const CellSet other = region_of(any_cell_of(neighbors_[one], rng));
    if (own == other) return;
    const Cell two = any_cell_of(other & around(own), rng);
    const std::vector<CellSet> before = regions_;
    trade(one, two);
    if (image(one) != two) trade(image(one), image(two));
    if (!std::ranges::all_of(regions_, [&](CellSet region) { return is_pleasing(region); }))
      regions_ = before;
  }

  [[nodiscard]] bool has_left_the_boxes() const {
    const auto is_a_house = [&](CellSet region) { return !plain_.houses_sharing(region).empty(); };
    return std::ranges::count_if(regions_, is_a_house) <= plain_.side() % 2;
  }

  // In the order in which a reader comes to them.
  [[nodiscard]] Regions numbered() {
    std::ranges::sort(regions_, {}, &CellSet::front);
    Regions numbers;
    for (std::uint8_t number = 0; const CellSet region : regions_) {
      for (const Cell cell : region) numbers[cell] = number;
      ++number;
    }
    return numbers;
  }

 private:
  [[nodiscard]] Cell image(Cell cell) const {
    return image_of(cell, Symmetry::kRotational, plain_.side());
  }
  [[nodiscard]] CellSet& region_of(Cell cell) {
    return *std::ranges::find_if(regions_, [&](CellSet region) { return region.contains(cell); });
  }
  void trade(Cell one, Cell two) {
    for (CellSet* region : {&region_of(one), &region_of(two)}) *region ^= {one, two};
  }
  [[nodiscard]] CellSet around(CellSet cells) const {
    for (const Cell cell : CellSet(cells)) cells |= neighbors_[cell];
    return cells;
  }

  // In one piece, with more inner edges than a mere snake has, and within few lines.
  [[nodiscard]] bool is_pleasing(CellSet region) const {
    CellSet reached{region.front()};
    for (CellSet before; before != reached;) reached = around(before = reached) & region;
    int touches = 0;
    for (const Cell cell : region) touches += (neighbors_[cell] & region).size();
    const int side = plain_.side();
    const int longest = (side / 2) + 1;
    const HouseSet lines = plain_.houses_touching(region);
    return reached == region && touches / 2 >= std::min(side, (2 * side) - 7) &&
           (lines & kRows).size() <= longest && (lines & kColumns).size() <= longest;
  }

  Geometry plain_;
  PerCell<CellSet> neighbors_;
  std::vector<CellSet> regions_;
};

}  // namespace

Regions jigsaw_regions(int side, Rng& rng) {
  constexpr int kTradesForEachCell = 3;
  Jigsaw jigsaw(side);
  for (int tried = 0; tried < kTradesForEachCell * side * side || !jigsaw.has_left_the_boxes();
       ++tried)
    jigsaw.try_a_trade(rng);
  return jigsaw.numbered();
}

}  // namespace quadrille::sudoku
