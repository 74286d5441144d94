#pragma once
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/coach/step.h"
#include "mines/rules/board.h"

namespace quadrille::mines {

// The simplest chain of steps whose last one decides one of `goals`; each earlier step is one that
// a later step leans on. `known_mines` are taken as already shown. Empty if no goal is certain, or
// if the budget ran out first.
[[nodiscard]] std::vector<Step> explain(const Position& position, std::span<const Pos> known_mines,
                                        std::span<const Pos> goals, Budget& budget);

}  // namespace quadrille::mines
