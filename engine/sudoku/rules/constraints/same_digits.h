#pragma once

#include <span>

#include "sudoku/rules/constraints/combinations.h"

namespace quadrille::sudoku {

// Two equally large sets of cells hold the same digits, in any order.
class SameDigits final : public Constraint {
 public:
  SameDigits(CellSet one, CellSet other) : Constraint(in_turn(one, other)) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    const std::size_t half = cells().size() / 2;
    const auto [one, other] = std::pair(cells().first(half), cells().last(half));
    return {.is_possible = follow(one, other, marks) && follow(other, one, marks)};
  }

 private:
  static std::vector<Cell> in_turn(CellSet one, CellSet other) {
    std::vector<Cell> cells(std::from_range, one);
    cells.append_range(other);
    return cells;
  }

  static bool follow(std::span<const Cell> model, std::span<const Cell> copy, Marks& marks) {
    DigitSet possible;
    DigitSet certain;
    for (const Cell cell : model) {
      possible |= marks[cell];
      if (is_single(marks[cell])) certain |= marks[cell];
    }
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : copy) {
      twice |= once & marks[cell];
      once |= marks[cell];
    }
    return std::ranges::all_of(copy, [&](Cell cell) {
      const DigitSet forced = (marks[cell] & certain) - twice;
      return keep(marks, cell, forced.empty() ? possible : forced);
    });
  }
};

}  // namespace quadrille::sudoku
