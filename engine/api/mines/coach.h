#pragma once

#include "api/context.h"

namespace quadrille::api {

// Hints, odds, the verdict on a loss and the review.
void add_mines_coach(Context& context);

// Drills, and the judging of their answers.
void add_mines_trainer(Context& context);

}  // namespace quadrille::api
