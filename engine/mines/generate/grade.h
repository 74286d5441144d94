#pragma once
#include <optional>

#include "core/budget.h"
#include "mines/rules/logic.h"
#include "mines/solve/counter.h"

namespace quadrille::mines {

struct Grade {
  std::optional<Logic> logic;  // None if the board needs a guess.
  bool exact = true;           // False if the budget ran out before that was known.
};

// Plays the board from `start`. It reads the layout only to open a cell that is proven safe.
[[nodiscard]] Grade grade(const Layout& layout, Pos start);

// The same, but it stops with no grade as soon as the board needs more than `hardest`.
[[nodiscard]] Grade grade_up_to(Logic hardest, const Layout& layout, Pos start, Counter& counter,
                                Budget& budget);

}  // namespace quadrille::mines
