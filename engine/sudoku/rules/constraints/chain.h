#pragma once

#include <array>
#include <ranges>
#include <utility>
#include <vector>

#include "sudoku/rules/rule.h"

namespace quadrille::sudoku {

// Which digit may follow which.
class Relation {
 public:
  // `holds` takes the values of two digits.
  Relation(int side, const auto& holds) {
    PerDigit<DigitSet> after;
    PerDigit<DigitSet> before;
    for (int first = 1; first <= side; ++first) {
      for (int second = 1; second <= side; ++second) {
        if (!holds(first, second)) continue;
        after[to_digit(first)].insert(to_digit(second));
        before[to_digit(second)].insert(to_digit(first));
      }
    }
    after_ = table_of(after);
    before_ = table_of(before);
  }

  // The digits that may follow one of these, and those that may come before one.
  [[nodiscard]] DigitSet after(DigitSet digits) const { return look_up(after_, digits); }
  [[nodiscard]] DigitSet before(DigitSet digits) const { return look_up(before_, digits); }

 private:
  // For every four digits, and each subset of them.
  using Table = std::array<std::array<DigitSet, 16>, 4>;

  static Table table_of(const PerDigit<DigitSet>& partners);
  static DigitSet look_up(const Table& table, DigitSet digits) {
    const unsigned bits = digits.bits();
    return table[0][bits & 15U] | table[1][(bits >> 4U) & 15U] | table[2][(bits >> 8U) & 15U] |
           table[3][bits >> 12U];
  }

  Table after_;
  Table before_;
};

// Each cell's digit stands in the relation to that of the next.
class Chain final : public Constraint {
 public:
  Chain(std::vector<Cell> cells, const Relation& relation)
      : Constraint(std::move(cells)), relation_(relation) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override;

 private:
  Relation relation_;
};

inline void add_chain(std::vector<Cell> cells, const Relation& relation, Constraints& out) {
  out.push_back(std::make_unique<Chain>(std::move(cells), relation));
}

// A chain of two for each pair of neighbors, unless `excuses` says yes to a clue on just that pair.
void add_unmarked_neighbors(const Surroundings& around, bool (*excuses)(const Clue&),
                            const Relation& relation, Constraints& out);

}  // namespace quadrille::sudoku
