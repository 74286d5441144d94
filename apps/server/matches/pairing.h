#pragma once

#include "server/http/router.h"
#include "server/rooms/ledger.h"

namespace quadrille::server {

// Seats two strangers who want the same rules in a room of their own.
void add_pairing_route(Router& router, Ledger& ledger);

}  // namespace quadrille::server
