#pragma once

#include <array>

#include "core/rng.h"
#include "sudoku/solve/techniques/position.h"

namespace quadrille::sudoku {

// A change of a grid's look that keeps its logic: the digits get other names, and the lines move.
class Disguise {
 public:
  // It only mirrors and transposes, so a symmetric pattern of givens stays so.
  [[nodiscard]] static Disguise keeping_symmetry(Rng& rng);
  // It also shuffles the bands and the stacks, and the lines within each.
  [[nodiscard]] static Disguise any(Rng& rng);

  [[nodiscard]] Board operator()(const Board& board) const;
  [[nodiscard]] Position operator()(const Position& position) const;

 private:
  using Order = std::array<int, kSide>;

  [[nodiscard]] Cell operator()(Cell cell) const;
  [[nodiscard]] Digit operator()(Digit digit) const;

  Order digits_{};
  Order rows_{};
  Order columns_{};
  bool transposes_ = false;
};

}  // namespace quadrille::sudoku
