#pragma once

#include <string>

#include "sudoku/rules/grid.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku::oracle {

// Why a step's conclusion does not follow from the reason that it states, or "" if it does. It sees
// the digits and the candidates but no solution, and shares no reasoning with the techniques.
[[nodiscard]] std::string fault_in(const Step& step, const Board& board, const Marks& marks);

}  // namespace quadrille::sudoku::oracle
