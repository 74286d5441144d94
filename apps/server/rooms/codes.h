#pragma once

// A code is six characters that lead to a room, for those who can see it but not follow a link.

#include <string>

#include "server/http/router.h"
#include "server/rooms/ledger.h"

namespace quadrille::server {

// One that no room has.
[[nodiscard]] std::string new_code(Store& store);

void add_code_route(Router& router, Ledger& ledger);

}  // namespace quadrille::server
