#pragma once

#include "api/json.h"
#include "sudoku/solve/rating.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::api {

class Context;

// The list of the techniques that have lessons.
void add_sudoku_techniques(Context& context);

// Rating, generating, hints, explanations, reviews and examples.
void add_sudoku_coach(Context& context);

// The command line prints these too.
[[nodiscard]] Json step_json(const sudoku::Step& step);
[[nodiscard]] Json rated_json(const sudoku::Board& puzzle, sudoku::Difficulty difficulty);

}  // namespace quadrille::api
