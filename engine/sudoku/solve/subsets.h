#pragma once

#include "sudoku/solve/position.h"

namespace quadrille::sudoku::solver {

// Wherever n cells of a house have at most n digits between them, takes those digits from the
// house's other cells. That covers naked and hidden subsets of every size, at the cost of some
// hundred guesses. Returns whether anything was removed.
bool remove_by_subsets(Position& position);

}  // namespace quadrille::sudoku::solver
