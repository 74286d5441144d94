#pragma once

#include "api/context.h"

namespace quadrille::api {

// The calls that search: "fifteen.teach", ".shortest", ".solution" and ".review".
void add_fifteen_coach(Context& context);

}  // namespace quadrille::api
