#pragma once

#include <optional>
#include <vector>

#include "core/rng.h"
#include "mines/coach/skills.h"
#include "mines/rules/game.h"

namespace quadrille::mines {

// A game that has been played by certain moves, up to a position to practice in.
struct DrillStart {
  Setup setup;
  std::vector<Move> moves;
};

// A small board on which the technique is the first to be learned of those that apply.
[[nodiscard]] DrillStart make_drill(Technique technique, Rng& rng);

// A position of a game, mirrored, and played on by simpler steps until the technique applies. None
// if it never does, or if the board is too large to take in.
[[nodiscard]] std::optional<DrillStart> drill_from(Technique technique, const State& state,
                                                   Rng& rng);

}  // namespace quadrille::mines
