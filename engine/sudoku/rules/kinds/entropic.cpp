// Any three cells in a row on a line hold one digit of each of three classes.

#include <algorithm>
#include <array>

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class Cycle final : public Constraint {
 public:
  using Classes = std::array<DigitSet, 3>;

  Cycle(std::vector<Cell> line, Classes classes) : Constraint(std::move(line)), classes_(classes) {}

  // The classes repeat along the line, in one of six orders.
  [[nodiscard]] Pruned prune(Marks& marks) const override {
    Classes kept;
    std::array<std::size_t, 3> order{0, 1, 2};
    do {
      bool fits = true;
      for (std::size_t i = 0; const Cell cell : cells())
        fits &= marks[cell].intersects(classes_[order[i++ % 3]]);
      for (std::size_t i = 0; fits && i < 3; ++i) kept[i] |= classes_[order[i]];
    } while (std::ranges::next_permutation(order).found);
    for (std::size_t i = 0; const Cell cell : cells()) {
      if (!keep(marks, cell, kept[i++ % 3])) return kImpossible;
    }
    return {};
  }

 private:
  Classes classes_;
};

// By thirds, or else by the remainder of a division by three.
template <bool kByThirds>
void constrain_cycle(const Clue& clue, const Surroundings& around, Constraints& out) {
  Cycle::Classes classes;
  for (const Digit digit : around.geometry.digits()) {
    classes[kByThirds ? 3 * index_of(digit) / around.geometry.side() : value_of(digit) % 3].insert(
        digit);
  }
  out.push_back(std::make_unique<Cycle>(clue.cells, classes));
}

}  // namespace

const Rule kEntropic{
    .key = "entropicline", .form = Rule::Form::kLineList, .constrain = constrain_cycle<true>};
const Rule kModular{
    .key = "modularline", .form = Rule::Form::kLineList, .constrain = constrain_cycle<false>};

}  // namespace quadrille::sudoku::rule
