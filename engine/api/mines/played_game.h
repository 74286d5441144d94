#pragma once

#include <utility>
#include <vector>

#include "api/game_request.h"
#include "mines/rules/game.h"

namespace quadrille::mines {

struct PlayedGame {
  std::vector<Move> moves;
  State before_last;  // What the player saw when the game was lost.
  State end;
};

[[nodiscard]] inline Result<PlayedGame> play_out(const api::GameRequest& game) {
  PlayedGame played;
  auto end = api::position_of<Game>(game, [&](const State& state, const Move& move) {
    played.moves.push_back(move);
    if (played.moves.size() == game.moves.size()) played.before_last = state;
  });
  if (!end) return pass_on(end);
  played.end = *std::move(end);
  return played;
}

}  // namespace quadrille::mines
