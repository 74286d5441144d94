#pragma once

#include "api/json.h"
#include "sudoku/coach/hint.h"
#include "sudoku/solve/rating.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::api {

class Context;

// Rating, generating, hints, explanations, reviews and examples.
void add_sudoku_coach(Context& context);

// Drills, and the judging of their answers.
void add_sudoku_trainer(Context& context);

// A step as the page draws it, which takes more than the command line prints.
[[nodiscard]] Json drawn_step_json(const sudoku::Step& step, const sudoku::Position& position);
// With the digits and the candidates that it reasons from.
[[nodiscard]] Json reason_json(const sudoku::Deduction& deduction);

// The command line prints these too.
[[nodiscard]] Json step_json(const sudoku::Step& step);
[[nodiscard]] Json rated_json(const sudoku::Board& puzzle, sudoku::Difficulty difficulty);

}  // namespace quadrille::api
