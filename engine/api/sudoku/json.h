#pragma once

#include "api/json.h"
#include "sudoku/rules/ruleset.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {

void to_json(Json& json, Cell cell);               // "r4c5"
void to_json(Json& json, const CellSet& cells);    // ["r4c5", "r4c6"]
void to_json(Json& json, const DigitSet& digits);  // [3, 5, 9]
void to_json(Json& json, const Clue& clue);

// `puzzle`, `status`, `solution` (null if there is none) and `conflicts` (the givens that clash).
[[nodiscard]] Json describe(const Setup& setup, const SolveResult& result);

// All that a page draws of a puzzle but its digits.
[[nodiscard]] Json layout_json(const Setup& setup, std::string_view kind);

}  // namespace quadrille::sudoku
