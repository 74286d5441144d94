#pragma once

#include <cstdint>

#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

// The computer's next move while Taraguchi-10 or Soosõrv-8 is not settled.
[[nodiscard]] Move tournament_move(Engine& engine, const State& state, std::int64_t nodes,
                                   std::uint64_t seed);

}  // namespace quadrille::omok
