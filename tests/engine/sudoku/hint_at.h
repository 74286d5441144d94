#pragma once

#include "sudoku/coach/hint.h"

namespace quadrille::sudoku {

inline Hint hint_at(const State& state) { return hint(state, solve(state.givens)); }

}  // namespace quadrille::sudoku
