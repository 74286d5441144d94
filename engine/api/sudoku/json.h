#pragma once

#include "api/json.h"
#include "sudoku/rules/grid.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {

void to_json(Json& json, const CellSet& cells);    // ["r4c5", "r4c6"]
void to_json(Json& json, const DigitSet& digits);  // [3, 5, 9]

// `puzzle`, `status`, `solution` (null if there is none) and `conflicts` (the givens that clash).
[[nodiscard]] Json describe(const Board& givens, const SolveResult& result);

}  // namespace quadrille::sudoku
