#pragma once

#include "core/rng.h"
#include "mines/setup.h"

namespace quadrille::mines {

// Lays the mines of `plan` for a game that starts at `start`. A classic board is uniform among
// those that keep the first-click rule. A no-guess board starts with an opening, whatever the rule,
// and has been cleared by reasoning alone; if none is found within a fixed amount of work, that is
// an error.
[[nodiscard]] Result<Layout> generate(const Plan& plan, Pos start, Rng& rng);

// The game on a board that came without a start cell. It is a no-guess game if one of the larger
// openings leads through the whole board, and otherwise a classic one from the largest.
[[nodiscard]] Result<Setup> choose_start(Layout layout);

}  // namespace quadrille::mines
