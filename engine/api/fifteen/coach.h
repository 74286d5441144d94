#pragma once

#include "api/context.h"

namespace quadrille::api {

// Hints, whole solutions and the review. The method is "teach", or else the shortest way.
void add_fifteen_coach(Context& context);

}  // namespace quadrille::api
