#pragma once

#include "fifteen/rules/board.h"
#include "fifteen/solve/large/objective.h"
#include "fifteen/solve/large/pace.h"

namespace quadrille::fifteen {

struct BeamResult {
  Path moves;
  bool reached;  // If not, the beam stalled or ran out of time, and `moves` lead to its best
                 // position.
};

// Breadth first, keeping only the best-scoring positions at each depth.
// `moves_made` is how far into the whole solution this search begins.
[[nodiscard]] BeamResult beam_search(const Board& board, const Objective& objective, Pace& pace,
                                     int moves_made);

}  // namespace quadrille::fifteen
