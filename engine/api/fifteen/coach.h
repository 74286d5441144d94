#pragma once

#include "api/context.h"

namespace quadrille::api {

// Where each stage of a game ended.
void add_fifteen_stages(Context& context);

// Hints, whole solutions and the review. The method is "teach", or else the shortest way.
void add_fifteen_coach(Context& context);

// Drills, and the judging of their answers.
void add_fifteen_trainer(Context& context);

}  // namespace quadrille::api
