#pragma once

#include <string>
#include <utility>
#include <vector>

#include "api/params.h"
#include "core/game.h"

namespace quadrille::api {

// The game that a call is about. The worker holds no open games, so every question brings its own.
struct GameRequest {
  std::string setup;
  std::vector<std::string> moves;

  void read(const Params& params) {
    params.required("setup", setup);
    params.required("moves", moves);
  }
};

// The state after the request's moves. It may be given a `before_each`, as `replay` is.
template <Game G>
[[nodiscard]] Result<typename G::State> position_of(const GameRequest& game,
                                                    const auto&... before_each) {
  const auto setup = G::parse_setup(game.setup);
  if (!setup) return pass_on(setup);
  return replay<G>(G::start(*setup), game.moves, before_each...);
}

// The state before each move, and the last.
template <Game G>
[[nodiscard]] Result<std::vector<typename G::State>> states_of(const GameRequest& game) {
  std::vector<typename G::State> states;
  auto last =
      position_of<G>(game, [&](const G::State& state, const G::Move&) { states.push_back(state); });
  if (!last) return pass_on(last);
  states.push_back(*std::move(last));
  return states;
}

}  // namespace quadrille::api
