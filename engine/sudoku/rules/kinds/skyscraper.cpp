// A number beside a row or column counts its digits that are higher than all before them.

#include <algorithm>
#include <array>

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class Skyscraper final : public Constraint {
 public:
  Skyscraper(std::vector<Cell> line, int visible)
      : Constraint(std::move(line)), visible_(visible) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    const auto side = static_cast<int>(cells().size());
    if (visible_ > side) return kImpossible;
    // For each cell, and each count of those seen up to it, the heights that the last one seen may
    // have.
    std::array<Heights, kLargestSide> reached{};
    reached[0][1] = marks[cells()[0]];
    for (int i = 1; i < side; ++i) {
      const DigitSet own = marks[cells()[i]];
      // The digits so far differ, so the highest is at least their number.
      const DigitSet high_enough = digits_between(i + 1, side);
      const DigitSet hiding = above(own);
      for (int seen = 1; seen <= visible_; ++seen) {
        reached[i][seen] = high_enough & ((reached[i - 1][seen] & hiding) |
                                          (own & above(reached[i - 1][seen - 1])));
      }
    }
    // The same backwards, keeping what leads to the right count.
    std::array<DigitSet, kLargestSide> kept;
    Heights wanted;
    wanted[visible_] = reached[side - 1][visible_] & DigitSet{to_digit(side)};
    for (int i = side - 1; i > 0; --i) {
      const DigitSet own = marks[cells()[i]];
      Heights before;
      for (int seen = 1; seen <= visible_; ++seen) {
        const DigitSet hiding = wanted[seen] & reached[i - 1][seen] & above(own);
        const DigitSet showing = wanted[seen] & own & above(reached[i - 1][seen - 1]);
        kept[i] |= below(hiding) | showing;
        before[seen] |= hiding;
        before[seen - 1] |= reached[i - 1][seen - 1] & below(showing);
      }
      wanted = before;
    }
    kept[0] = wanted[1];
    return keep_each(marks, kept);
  }

 private:
  using Heights = std::array<DigitSet, kLargestSide + 1>;

  // The digits that are higher, or lower, than one of these.
  static DigitSet above(DigitSet digits) {
    return digits_between(lowest_of(digits) + 1, kLargestSide);
  }
  static DigitSet below(DigitSet digits) { return digits_between(1, highest_of(digits) - 1); }

  int visible_;
};

void constrain_skyscraper(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  if (clue.value_or(0) != 0)
    out.push_back(std::make_unique<Skyscraper>(clue.cells, clue.values[0]));
}

}  // namespace

const Rule kSkyscraper{
    .key = "skyscraper", .form = Rule::Form::kOutside, .constrain = constrain_skyscraper};

}  // namespace quadrille::sudoku::rule
