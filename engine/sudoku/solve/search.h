#pragma once

#include <cstdint>

#include "core/rng.h"
#include "sudoku/solve/position.h"

namespace quadrille::sudoku::solver {

struct Search {
  std::uint64_t limit = 1;  // Stop at this many solutions.
  Rng* rng = nullptr;       // Chooses the digit of each guess; without one it is the lowest.

  std::uint64_t found = 0;
  std::uint64_t guesses = 0;
  Position first{};  // The first solution found.
};

// Runs on the best vector instructions that this processor has. They all visit the same
// positions in the same order.
void run(Search& search, const Position& start);

}  // namespace quadrille::sudoku::solver
