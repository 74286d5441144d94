#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/rules/rule.h"

namespace quadrille::sudoku {

// An Equation. It is exact for up to three open cells, goes by combinations where the open cells
// are all peers, and otherwise by the least and the most that they can make.
class Sum final : public Constraint {
 public:
  static constexpr std::size_t kMostCells = 64;

  Sum(const Equation& equation, const Geometry& geometry);

  [[nodiscard]] Pruned prune(Marks& marks) const override;
  [[nodiscard]] const Equation* equation() const override { return &equation_; }

 private:
  // A set of terms, by their places in the equation.
  using Terms = std::uint64_t;

  [[nodiscard]] Pruned prune_one(Marks& marks, Terms open, int rest) const;
  [[nodiscard]] Pruned prune_few(Marks& marks, Terms open, int rest) const;
  [[nodiscard]] Pruned prune_peers(Marks& marks, Terms open, int rest) const;
  // With a `sign` of 1 it keeps the sum from growing too large, and with -1 too small.
  [[nodiscard]] bool keep_in_bounds(Marks& marks, Terms open, int rest, int sign) const;
  [[nodiscard]] bool are_like_peers(Terms open) const;

  Equation equation_;
  int side_;
  Terms units_ = 0;  // Those with a weight of 1 or -1.
  Terms negative_ = 0;
  std::vector<Terms> peers_;   // Of each term.
  std::vector<Terms> groups_;  // Each has one weight, and only peers.
};

void add_sum(const Equation& equation, const Geometry& geometry, Constraints& out);

// All of the parts add up to the same.
void add_equal_sums(std::span<const std::vector<Cell>> parts, const Geometry& geometry,
                    Constraints& out);

}  // namespace quadrille::sudoku
