#pragma once

#include "api/context.h"

namespace quadrille::api {

// The list of the puzzles.
void add_omok_puzzles(Context& context);

// The computer opponent, hints, analysis, review and the defense in a puzzle.
void add_omok_coach(Context& context);

// Drills, and the judging of their answers.
void add_omok_trainer(Context& context);

}  // namespace quadrille::api
