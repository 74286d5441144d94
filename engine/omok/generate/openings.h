#pragma once

#include <cstdint>
#include <vector>

#include "core/rng.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

struct Balance {
  int stones = 3;               // How many to add.
  Score tolerance = 60;         // The most that either side may be ahead.
  std::int64_t nodes = 20'000;  // For judging one candidate.
  int tries = 1000;
};

// For the side to move, by the weights of the shapes.
[[nodiscard]] Score score_of(Engine& engine, const State& state, std::int64_t nodes);

// Stones to add to `state`, in turn, that leave the game even: the first such group of those tried
// at random, or else the most even one.
[[nodiscard]] std::vector<Point> balanced_stones(Engine& engine, const State& state,
                                                 const Balance& balance, Rng& rng);

// The computer's next move while Swap2 is not settled: a stone or a choice. Calls with one seed
// carry out one plan.
[[nodiscard]] Move swap2_move(Engine& engine, const State& state, std::int64_t nodes,
                              std::uint64_t seed);

}  // namespace quadrille::omok
