#pragma once

#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

// A link through a condition is found with all that is known of its cells as its reason. This keeps
// what it needs, and drops the nodes that nothing then rests on. For a chain that ends in a clash.
void tighten(Step& step, const Position& position);

}  // namespace quadrille::sudoku
