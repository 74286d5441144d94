#pragma once
#include <span>

#include "core/budget.h"
#include "core/rng.h"
#include "mines/rules/logic.h"

namespace quadrille::mines {

// Moves mines among `places` until the reasoning that `hardest` allows clears `layout` from
// `start`, which must be a zero. False if the budget ran out first, and the layout is then of no
// use.
[[nodiscard]] bool repair(Layout& layout, Pos start, std::span<const Pos> places, Logic hardest,
                          Rng& rng, Budget& budget);

}  // namespace quadrille::mines
