#pragma once

#include "sudoku/rules/classic.h"

namespace quadrille::sudoku {

// For givens without a solution, those of which one was probably copied wrong. A slip is a wrong
// digit, a stray one, or a digit one cell off. Where undoing a slip leaves exactly one solution,
// only such givens are named; otherwise, as in a grid that is half typed, all without which there
// is a solution. Empty if the givens have a solution, or if no single one is to blame.
[[nodiscard]] CellSet likely_typos(const Board& givens);

}  // namespace quadrille::sudoku
