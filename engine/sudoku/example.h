#pragma once

#include "core/rng.h"
#include "sudoku/techniques/step.h"

namespace quadrille::sudoku {

struct Example {
  Board puzzle;  // Needs the technique, and nothing harder.
  Steps steps;   // The teacher's, up to and including the first of that technique.
};

// Always quick, for any technique of lessons(): if a short search finds no new puzzle, it disguises
// one that is kept in stock.
[[nodiscard]] Example example_of(Technique technique, Rng& rng);

}  // namespace quadrille::sudoku
