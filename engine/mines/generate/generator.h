#pragma once

#include "core/rng.h"
#include "mines/rules/setup.h"

namespace quadrille::mines {

// Lays the mines of `plan` for a game that starts at `start`. A classic board is uniform among
// those that keep the first-click rule. A no-guess board starts with an opening, whatever the rule,
// and has been cleared by reasoning alone; if none is found within a fixed amount of work, that is
// an error.
[[nodiscard]] Result<Layout> generate(const Plan& plan, Pos start, Rng& rng);

// The game on a board that came from a file: a no-guess game if reasoning clears it from its start.
// Without a start, the larger openings are tried for one that does, and else the largest is taken.
[[nodiscard]] Result<Setup> adopt_board(Layout layout, std::optional<Pos> start);

}  // namespace quadrille::mines
