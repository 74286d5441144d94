#pragma once

#include <string>

#include "plain_puzzle.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku::oracle {

// Why a step's conclusion does not follow from the reason that it states, or "" if it does. It sees
// the digits and the candidates but no solution, and shares no reasoning with the techniques.
[[nodiscard]] std::string fault_in(const Step& step, const Board& board, const Marks& marks);
// In a puzzle of any kind. The position's rules only say which cells the step means by a name.
[[nodiscard]] std::string fault_in(const Step& step, const Position& position,
                                   const PlainPuzzle& puzzle);

}  // namespace quadrille::sudoku::oracle
