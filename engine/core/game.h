#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/grid.h"
#include "core/outcome.h"

namespace quadrille {

// All that a player may see of a state, and nothing more.
template <class Cell, class Summary>
struct View {
  Grid<Cell> cells;
  Summary summary;

  friend bool operator==(const View&, const View&) = default;
};

// What a game supplies to get undo, saving, links and replay. Setups and moves are literal text, so
// a saved game never depends on a generator. `apply` may take its state by value to reuse it.
template <class G>
concept Game = std::copyable<typename G::State> && std::equality_comparable<typename G::Cell> &&
               std::equality_comparable<typename G::Summary> &&
               requires(const G::Setup& setup, const G::State& state, const G::Move& move,
                        std::string_view text) {
                 { G::kName } -> std::convertible_to<std::string_view>;
                 { G::parse_setup(text) } -> std::same_as<Result<typename G::Setup>>;
                 { G::format_setup(setup) } -> std::same_as<std::string>;
                 { G::start(setup) } -> std::same_as<typename G::State>;
                 { G::parse_move(state, text) } -> std::same_as<Result<typename G::Move>>;
                 { G::format_move(state, move) } -> std::same_as<std::string>;
                 { G::apply(state, move) } -> std::same_as<Result<typename G::State>>;
                 { G::status(state) } -> std::same_as<Status>;
                 { G::outcome(state) } -> std::same_as<Outcome>;
                 { G::view(state) } -> std::same_as<View<typename G::Cell, typename G::Summary>>;
                 // Moves that `apply` accepts: none once the game is over, else at least one. Moves
                 // on several cells at once need not be listed.
                 { G::legal_moves(state) } -> std::same_as<std::vector<typename G::Move>>;
               };

// A game for one in which several can race. `progress` is from 0 to 1. It rests only on what the
// player sees, so it tells nobody whether a move was right. It refuses a setup that is no board
// yet.
template <class G>
concept Raceable = Game<G> && requires(const G::Setup& setup, const G::State& state) {
  { G::progress(setup, state) } -> std::same_as<Result<double>>;
};

// What `apply` answers to any move in a finished game.
[[nodiscard]] inline std::unexpected<Error> game_over() {
  return fail("game.over", "the game is over");
}

template <Game G>
[[nodiscard]] Result<typename G::State> play(typename G::State state, std::string_view move) {
  const auto parsed = G::parse_move(state, move);
  if (!parsed) return pass_on(parsed);
  return G::apply(std::move(state), *parsed);
}

// The state after `moves`. An error carries the number of the move at fault. `before_each` is shown
// every move with the state that it is made in.
template <Game G>
[[nodiscard]] Result<typename G::State> replay(typename G::State state,
                                               std::span<const std::string> moves,
                                               const auto& before_each) {
  int number = 0;
  for (const std::string& text : moves) {
    ++number;
    const auto move = G::parse_move(state, text);
    if (!move) return at_move(number, move.error());
    before_each(std::as_const(state), *move);
    auto next = G::apply(std::move(state), *move);
    if (!next) return at_move(number, next.error());
    state = *std::move(next);
  }
  return state;
}

template <Game G>
[[nodiscard]] Result<typename G::State> replay(typename G::State state,
                                               std::span<const std::string> moves) {
  return replay<G>(std::move(state), moves, [](const G::State&, const G::Move&) {});
}

}  // namespace quadrille
