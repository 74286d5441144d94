#pragma once

#include "api/context.h"

namespace quadrille::api {

// The computer opponent, hints, analysis, review and puzzles. A reply with "done": false is taken
// further by the same call with the same parameters, so that no call keeps the worker for long.
void add_omok_coach(Context& context);

}  // namespace quadrille::api
