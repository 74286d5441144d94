#pragma once

#include <optional>

#include "core/rng.h"
#include "fifteen/coach/skills.h"

namespace quadrille::fifteen {

// A 4x4 board at that stage, or a 3x3 one for the shortest way. It takes a handful of moves.
[[nodiscard]] Board make_drill(Subject subject, Rng& rng);

// A position of a game with the tiles that do not matter shuffled, or mirrored if they all do. None
// if it is no Exercise of that subject.
[[nodiscard]] std::optional<Board> drill_from(Subject subject, Board board, Rng& rng);

}  // namespace quadrille::fifteen
