#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rng.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok::tune {

struct Turn {
  Point played;
  Point best;   // Not always the move played: now and then the game explores.
  Score score;  // Before the move, for its player.
};

// As text, one line: the setup, the opening and the turns ("played:best:score"), parted by tabs.
// It stops where one side has found a win, or runs out of points.
struct TrainingGame {
  Setup setup;
  std::vector<Point> opening;
  std::vector<Turn> turns;
};

[[nodiscard]] TrainingGame self_play(Engine& engine, const Setup& setup, std::int64_t nodes,
                                     Rng& rng);

[[nodiscard]] std::string to_text(const TrainingGame& game);
[[nodiscard]] Result<TrainingGame> parse_training_game(std::string_view line);

}  // namespace quadrille::omok::tune
