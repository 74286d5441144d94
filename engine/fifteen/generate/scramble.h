#pragma once

#include "core/error.h"
#include "core/rng.h"
#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

// Any solvable board but the goal, each as likely as any other.
[[nodiscard]] Board scramble(Size size, Rng& rng);

// Farther boards take long to prove, and feel no different from a uniform scramble.
inline constexpr int kFarthestScramble = 40;

// Refuses more than that, or than the lower limit of a small board.
[[nodiscard]] Result<void> check_distance(Size size, int distance);
// A board whose shortest solution has exactly `distance` moves.
[[nodiscard]] Result<Board> scramble_at(Size size, int distance, Rng& rng);

}  // namespace quadrille::fifteen
