// A number beside a row or column is the sum of its first X digits, where X is the first.

#include <array>

#include "sudoku/rules/constraints/combinations.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class XSum final : public Constraint {
 public:
  XSum(std::vector<Cell> line, int sum) : Constraint(std::move(line)), sum_(sum) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    std::array<DigitSet, kLargestSide> kept;
    for (const Digit first : marks[cells().front()]) {
      const auto count = static_cast<std::size_t>(value_of(first));
      for (const DigitSet counted : combinations_of(value_of(first), sum_, std::ssize(cells()))) {
        if (!counted.contains(first) ||
            !may_hold(marks, cells().subspan(1, count - 1), counted - first) ||
            !all_meet(marks, cells().subspan(count), kAnyDigit - counted)) {
          continue;
        }
        kept[0].insert(first);
        for (std::size_t i = 1; i < cells().size(); ++i)
          kept[i] |= i < count ? counted - first : kAnyDigit - counted;
      }
    }
    return keep_each(marks, kept);
  }

 private:
  int sum_;
};

void constrain_x_sum(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  if (clue.value_or(0) != 0) out.push_back(std::make_unique<XSum>(clue.cells, clue.values[0]));
}

}  // namespace

const Rule kXSum{.key = "xsum", .form = Rule::Form::kOutside, .constrain = constrain_x_sum};

}  // namespace quadrille::sudoku::rule
