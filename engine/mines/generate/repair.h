#pragma once
#include <span>

#include "core/budget.h"
#include "core/rng.h"
#include "mines/rules/board.h"

namespace quadrille::mines {

// Moves mines among `places` until the one- and two-number rules clear `layout` from `start`, which
// must be a zero. False if the budget ran out first, and the layout is then of no use.
[[nodiscard]] bool repair(Layout& layout, Pos start, std::span<const Pos> places, Rng& rng,
                          Budget& budget);

}  // namespace quadrille::mines
