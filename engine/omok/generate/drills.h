#pragma once

#include <optional>
#include <vector>

#include "core/rng.h"
#include "omok/coach/tactic.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

// A position to practice in.
struct DrillStart {
  Setup setup;
  std::vector<Point> stones;
};

// From a careless game that the engine plays against itself: the first position whose every answer
// is of that Skill.
[[nodiscard]] DrillStart make_drill(Engine& engine, Tactic tactic, Rng& rng);

// A position of a game, turned or mirrored. None if the Skill's task has no sure answer there.
[[nodiscard]] std::optional<DrillStart> drill_from(Engine& engine, Tactic tactic,
                                                   const State& state, Rng& rng);

}  // namespace quadrille::omok
