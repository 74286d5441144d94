// The cells around a circle hold each of its digits, at least as often as it is written there.

#include <algorithm>

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class Quadruple final : public Constraint {
 public:
  Quadruple(CellSet cells, const std::vector<int>& values)
      : Constraint({cells.begin(), cells.end()}) {
    for (const int value : values) {
      has_other_values_ |= value < 1 || value > kLargestSide;
      if (has_other_values_) return;
      digits_.insert(to_digit(value));
      ++times_[to_digit(value)];
    }
  }

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    if (has_other_values_) return kImpossible;
    DigitSet missing;
    int missing_count = 0;
    for (const Digit digit : digits_) {
      const auto places =
          std::ranges::count_if(cells(), [&](Cell cell) { return marks[cell].contains(digit); });
      if (places < times_[digit]) return kImpossible;
      int placed = 0;
      for (const Cell cell : cells()) {
        if (places == times_[digit] && marks[cell].contains(digit)) marks[cell] = {digit};
        placed += marks[cell] == DigitSet{digit} ? 1 : 0;
      }
      if (placed < times_[digit]) missing.insert(digit);
      missing_count += std::max(0, times_[digit] - placed);
    }
    const auto has_room = [&](Cell cell) {
      return !is_single(marks[cell]) && marks[cell].intersects(missing);
    };
    const auto room = std::ranges::count_if(cells(), has_room);
    if (room < missing_count) return kImpossible;
    for (const Cell cell : cells()) {
      if (room == missing_count && has_room(cell)) marks[cell] &= missing;
    }
    return {.required = missing};
  }

 private:
  DigitSet digits_;
  PerDigit<int> times_;
  bool has_other_values_ = false;
};

void constrain_quadruple(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  out.push_back(std::make_unique<Quadruple>(CellSet::from(clue.cells), clue.values));
}

}  // namespace

const Rule kQuadruple{
    .key = "quadruple", .form = Rule::Form::kCellList, .constrain = constrain_quadruple};

}  // namespace quadrille::sudoku::rule
