#pragma once

#include <string>

#include "sudoku/solve/techniques/step.h"

namespace quadrille::cli {

// A step on one line, in the shorthand of Sudoku forums: "hidden single: 5 in b1 => r1c3=5".
[[nodiscard]] std::string step_text(const sudoku::Step& step, const sudoku::Position& position);

}  // namespace quadrille::cli
