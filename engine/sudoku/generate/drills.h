#pragma once

#include <optional>

#include "core/rng.h"
#include "sudoku/coach/skills.h"
#include "sudoku/rules/game.h"

namespace quadrille::sudoku {

// A position to practice in. Every digit on the board is a given.
struct DrillStart {
  Setup setup;
  Move lead;  // Writes the notes, if the drill has any, or colors the cell that is to get them.
};

// For a Skill's technique, a position in which nothing easier applies.
[[nodiscard]] DrillStart make_drill(Subject subject, Rng& rng);

// A position of a game, in disguise if it is classic, without the player's mistakes. None if the
// technique has nothing to find there.
[[nodiscard]] std::optional<DrillStart> drill_from(Subject subject, const State& state, Rng& rng);

}  // namespace quadrille::sudoku
