#pragma once

#include "sudoku/solve/techniques/position.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

// Cells that, but for their extra candidates, could be filled in two ways or in none. A puzzle with
// one solution therefore uses at least one of the extras.
struct DeadlyPattern {
  Technique technique{};
  Rating rating;
  CellSet cells;
  DigitSet digits;
  Marks extras;

  // The cells that have extras.
  [[nodiscard]] CellSet exits() const;
  // A step that states the pattern and concludes nothing yet.
  [[nodiscard]] Step describe(Variant variant) const;
};

// Types 1 to 5: what follows from "one of the extras is true", whatever the pattern's shape.
void add_escapes(const Position& position, const DeadlyPattern& pattern, Steps& steps);

}  // namespace quadrille::sudoku
