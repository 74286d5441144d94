#pragma once

#include "server/rooms/match.h"

namespace quadrille::server {

// Two players take turns on one Omok board.
extern const MatchKind kTurns;
// Each player has a board of their own, and all begin from one setup.
extern const MatchKind kRace;

}  // namespace quadrille::server
