// A number beside a row or column is the sum of what lies between its lowest and its highest digit.

#include <algorithm>
#include <array>

#include "sudoku/rules/constraints/combinations.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class Sandwich final : public Constraint {
 public:
  Sandwich(std::vector<Cell> line, int sum) : Constraint(std::move(line)), sum_(sum) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    Kept kept;
    for (std::size_t first = 0; first < cells().size(); ++first) {
      if (!marks[cells()[first]].intersects(crusts_)) continue;
      for (std::size_t last = first + 1; last < cells().size(); ++last)
        try_crusts(marks, first, last, kept);
    }
    return keep_each(marks, kept);
  }

 private:
  using Kept = std::array<DigitSet, kLargestSide>;

  void try_crusts(const Marks& marks, std::size_t first, std::size_t last, Kept& kept) const {
    DigitSet opening = marks[cells()[first]] & crusts_;
    DigitSet closing = marks[cells()[last]] & crusts_;
    if (closing.empty() || (opening | closing) != crusts_) return;
    if (is_single(opening)) closing -= opening;
    if (is_single(closing)) opening -= closing;
    const auto inner = cells().subspan(first + 1, last - first - 1);
    DigitSet inside;
    DigitSet outside;
    bool fits = false;
    for (const DigitSet filling :
         combinations_of(std::ssize(inner), sum_, std::ssize(cells()) - 1)) {
      const DigitSet others = kAnyDigit - crusts_ - filling;
      if (filling.intersects(crusts_) || !may_hold(marks, inner, filling) ||
          !all_meet(marks, cells().first(first), others) ||
          !all_meet(marks, cells().subspan(last + 1), others)) {
        continue;
      }
      fits = true;
      inside |= filling;
      outside |= others;
    }
    for (std::size_t i = 0; fits && i < cells().size(); ++i) {
      if (i == first || i == last) {
        kept[i] |= i == first ? opening : closing;
      } else {
        kept[i] |= i > first && i < last ? inside : outside;
      }
    }
  }

  int sum_;
  DigitSet crusts_{to_digit(1), to_digit(static_cast<int>(cells().size()))};
};

void constrain_sandwich(const Clue& clue, const Surroundings& /*around*/, Constraints& out) {
  if (!clue.values.empty()) out.push_back(std::make_unique<Sandwich>(clue.cells, clue.values[0]));
}

}  // namespace

const Rule kSandwich{
    .key = "sandwichsum", .form = Rule::Form::kOutside, .constrain = constrain_sandwich};

}  // namespace quadrille::sudoku::rule
