#pragma once

#include <string>
#include <string_view>

#include "core/rng.h"
#include "core/text.h"
#include "omok/rules/game.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {

inline State state_of(std::string_view setup_text, std::string_view moves = "") {
  const Setup setup = parse_setup(setup_text).value();
  return play_stones(setup, parse_points(moves, setup.size()).value()).value();
}

inline Point point_in(const State& state, std::string_view text) {
  return parse_point(text, state.board.size()).value();
}

// As a setup, so that a failure can be replayed.
inline std::string describe(const State& state) {
  Setup setup{.side = state.board.size().width, .rule = state.rule, .turn = state.to_move};
  for (const Color color : kColors) setup.stones[color] = state.board.points_with(stone_of(color));
  return to_text(setup);
}

// Random legal stones, none of which ends the game.
inline State random_state(int side, Rule rule, int stones, Rng& rng) {
  State state = Game::start({.side = side, .rule = rule});
  for (int tries = 0; std::ssize(state.moves) < stones && tries < 10 * stones; ++tries) {
    const auto next = Game::apply(state, rng.pick(state.board.points_with(Stone::kEmpty)));
    if (next && next->result == BoardResult::kOpen) state = *next;
  }
  return state;
}

}  // namespace quadrille::omok
