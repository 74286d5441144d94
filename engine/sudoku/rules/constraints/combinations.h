#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/rules/rule.h"

// For cells whose digits all differ, and so make a set: a *combination*.
namespace quadrille::sudoku {

// Every set of so many digits up to `largest` with that sum.
[[nodiscard]] std::span<const DigitSet> combinations_of(int count, int sum, int largest);

[[nodiscard]] inline DigitSet digits_in(const Marks& marks, std::span<const Cell> cells) {
  DigitSet digits;
  for (const Cell cell : cells) digits |= marks[cell];
  return digits;
}

// Whether each of the cells may hold one of the digits.
[[nodiscard]] inline bool all_meet(const Marks& marks, std::span<const Cell> cells,
                                   DigitSet digits) {
  bool meet = true;
  for (const Cell cell : cells) meet &= marks[cell].intersects(digits);
  return meet;
}

// A quick test, which passes some sets that the cells cannot hold after all.
[[nodiscard]] inline bool may_hold(const Marks& marks, std::span<const Cell> cells,
                                   DigitSet digits) {
  return digits_in(marks, cells).includes(digits) && all_meet(marks, cells, digits);
}

// The cells hold one of the combinations.
[[nodiscard]] Pruned keep_to(std::span<const DigitSet> combinations, std::span<const Cell> cells,
                             Marks& marks);

class OneCombination final : public Constraint {
 public:
  OneCombination(CellSet cells, std::vector<DigitSet> combinations)
      : Constraint({cells.begin(), cells.end()}), combinations_(std::move(combinations)) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    return keep_to(combinations_, cells(), marks);
  }

 private:
  std::vector<DigitSet> combinations_;
};

}  // namespace quadrille::sudoku
