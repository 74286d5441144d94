#pragma once

#include "core/grid.h"
#include "core/rng.h"

namespace quadrille {

// One of the ways to turn or mirror a board that keep its shape: eight of a square, else four.
class Reflection {
 public:
  Reflection(Size size, Rng& rng)
      : size_(size),
        flips_cols_(rng.below(2) == 1),
        flips_rows_(rng.below(2) == 1),
        transposes_(rng.below(2) == 1 && size.width == size.height) {}

  [[nodiscard]] Pos operator()(Pos at) const {
    if (flips_cols_) at.col = size_.width - 1 - at.col;
    if (flips_rows_) at.row = size_.height - 1 - at.row;
    return transposes_ ? Pos{at.row, at.col} : at;
  }

 private:
  Size size_;
  bool flips_cols_;
  bool flips_rows_;
  bool transposes_;
};

}  // namespace quadrille
