// The inner digits of a line lie between those at its ends or, on a lockout line, outside them.

#include <algorithm>
#include <cstdlib>

#include "sudoku/rules/constraints/combinations.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class EndsAndInside final : public Constraint {
 public:
  // What the inner cells may hold, by the lower and the higher end.
  using Inside = DigitSet (*)(int low, int high, int side);

  EndsAndInside(std::vector<Cell> line, Inside inside, int side)
      : Constraint(std::move(line)), inside_(inside), side_(side) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    const std::span<const Cell> inner = cells().subspan(1, cells().size() - 2);
    DigitSet firsts;
    DigitSet lasts;
    DigitSet possible;
    for (const Digit first : marks[cells().front()]) {
      for (const Digit last : marks[cells().back()]) {
        const DigitSet allowed =
            inside_(value_of(std::min(first, last)), value_of(std::max(first, last)), side_);
        if (allowed.empty() || !all_meet(marks, inner, allowed)) continue;
        firsts.insert(first);
        lasts.insert(last);
        possible |= allowed;
      }
    }
    const auto keeps = [&](Cell cell) { return keep(marks, cell, possible); };
    return {.is_possible = keep(marks, cells().front(), firsts) &&
                           keep(marks, cells().back(), lasts) && std::ranges::all_of(inner, keeps)};
  }

 private:
  Inside inside_;
  int side_;
};

void constrain_between(const Clue& clue, const Surroundings& around, Constraints& out) {
  const auto inside = [](int low, int high, int /*side*/) {
    return digits_between(low + 1, high - 1);
  };
  if (clue.cells.size() > 2)
    out.push_back(std::make_unique<EndsAndInside>(clue.cells, inside, around.geometry.side()));
}

void constrain_lockout(const Clue& clue, const Surroundings& around, Constraints& out) {
  const auto inside = [](int low, int high, int side) {
    return high - low < side / 2 ? DigitSet{} : kAnyDigit - digits_between(low, high);
  };
  if (clue.cells.size() > 1)
    out.push_back(std::make_unique<EndsAndInside>(clue.cells, inside, around.geometry.side()));
}

}  // namespace

const Rule kBetween{
    .key = "betweenline", .form = Rule::Form::kLineList, .constrain = constrain_between};
const Rule kLockout{
    .key = "lockout", .form = Rule::Form::kLineList, .constrain = constrain_lockout};

}  // namespace quadrille::sudoku::rule
