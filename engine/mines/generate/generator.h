#pragma once

#include "core/rng.h"
#include "mines/rules/setup.h"

namespace quadrille::mines {

// A narrower board may have no room beside its opening, or no way to tell its two sides apart.
inline constexpr int kLeastSureSide = 4;

// Up to so many mines, a no-guess board is found from any start. Denser ones often are too.
[[nodiscard]] int most_sure_mines(Size size);

// Lays the mines of `plan` for a game that starts at `start`. The first click wins no board where
// another is possible. A classic board is uniform among the others that keep the first-click rule.
// A no-guess board starts with an opening, whatever the rule, and has been cleared by reasoning
// alone; if none is found within a fixed amount of work, that is an error.
[[nodiscard]] Result<Layout> generate(const Plan& plan, Pos start, Rng& rng);

// The game on a board that came from a file: a no-guess game if reasoning clears it from its start.
// Without a start, the larger openings are tried for one that does, and else the largest is taken.
[[nodiscard]] Result<Setup> adopt_board(Layout layout, std::optional<Pos> start);

}  // namespace quadrille::mines
