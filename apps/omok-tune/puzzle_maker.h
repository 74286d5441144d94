#pragma once

#include <cstdint>
#include <string>

#include "core/rng.h"
#include "omok/solve/engine.h"

namespace quadrille::omok::tune {

// The collection of "win in N" puzzles, as the lines of puzzles.inc. Each is from a game of its
// own.
[[nodiscard]] std::string make_puzzles(std::uint64_t seed);

// The moves of a freestyle game on 15x15, up to where the side to move wins in exactly `moves`.
[[nodiscard]] std::string game_won_in(int moves, Engine& engine, Rng& rng);

}  // namespace quadrille::omok::tune
