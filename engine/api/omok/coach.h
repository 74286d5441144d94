#pragma once

#include "api/context.h"

namespace quadrille::api {

// The computer opponent, hints, analysis, review and puzzles.
void add_omok_coach(Context& context);

}  // namespace quadrille::api
