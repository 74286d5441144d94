#pragma once

#include "core/rng.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

struct Example {
  Board puzzle;  // Needs the technique and nothing harder, if puzzles can be made for it.
  Steps steps;   // The coach's easier ones, and then one of that technique.

  // In which the last step is taken.
  [[nodiscard]] Position position() const;
};

inline constexpr int kQuickAttempts = 40;

// Never fails: if that many attempts find no new puzzle, it disguises one that is kept in stock.
[[nodiscard]] Example example_of(Technique technique, Rng& rng, int attempts = kQuickAttempts);

}  // namespace quadrille::sudoku
