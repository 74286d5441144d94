#pragma once

#include "fifteen/rules/board.h"
#include "fifteen/solve/large/pace.h"

namespace quadrille::fifteen {

// Solves a board of any size by beam searches: band by band, until the corner that is left is small
// enough for one search. If the budget ends first, the human method finishes from there.
[[nodiscard]] Path solve_by_reduction(const Board& board, Pace pace);

}  // namespace quadrille::fifteen
