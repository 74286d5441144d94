#pragma once

#include "core/budget.h"
#include "fifteen/rules/board.h"
#include "fifteen/solve/optimal/tables.h"

namespace quadrille::fifteen {

struct Solution {
  Path moves;
  bool optimal = false;  // Proven, not merely likely.
};

// Solves any solvable board. With `tables` for its size, the solution is the shortest unless the
// budget ends first. Otherwise it is the shortest that the budget allowed to find; a budget without
// a deadline buys one narrow search.
[[nodiscard]] Solution solve(const Board& board, const Tables* tables, Budget budget);

}  // namespace quadrille::fifteen
