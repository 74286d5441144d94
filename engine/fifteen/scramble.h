#pragma once

#include "core/rng.h"
#include "fifteen/board.h"

namespace quadrille::fifteen {

// Any solvable board but the goal, each as likely as any other.
[[nodiscard]] Board scramble(Size size, Rng& rng);

}  // namespace quadrille::fifteen
