#pragma once

#include <memory>
#include <vector>

#include "core/budget.h"
#include "omok/rules/game.h"
#include "omok/solve/prover.h"
#include "omok/solve/search.h"

namespace quadrille::omok {

// The tables that thinking needs, kept from one position to the next. One thread uses one Engine.
// Every position given to it must be one in which the game goes on.
class Engine {
 public:
  static constexpr std::size_t kMegabyte = std::size_t{1} << 20U;
  static constexpr int kLongestWin = 60;              // In moves of the winner.
  static constexpr std::int64_t kGlanceNodes = 4000;  // Enough for nearly every chain of fours.

  explicit Engine(std::size_t table_bytes);

  // Null leaves every search to the weights of the shapes.
  void set_network(std::shared_ptr<const network::Weights> weights);

  // After this, the same questions get the same answers, whatever was asked before.
  void forget();

  [[nodiscard]] Position position(const Board& board, Rule rule, Color to_move);
  [[nodiscard]] Position position(const State& state) {
    return position(state.board, state.rule, state.to_move);
  }
  [[nodiscard]] Search search(const Position& position, const SearchOptions& options = {});
  [[nodiscard]] Prover& prover() { return prover_; }

  // The move to play. A forced move or a win by fours is answered at once.
  [[nodiscard]] Variation choose(Position position, const SearchOptions& options, Budget& budget);

  // Each of these spends at most `nodes` of `budget`.
  [[nodiscard]] std::optional<Proof> prove(Position& position, AttackingMoves attacking_moves,
                                           std::int64_t nodes, Budget& budget);
  [[nodiscard]] std::optional<Proof> confirm(Position& position, const Variation& believed_win,
                                             std::int64_t nodes, Budget& budget);

 private:
  template <class T>
  using ByRule = EnumArray<Rule, std::shared_ptr<const T>, kRules.size()>;

  ByRule<RuleTables> tables_;
  std::shared_ptr<const network::Weights> network_;
  ByRule<network::Tables> network_tables_;
  Memory memory_;
  Prover prover_;
};

[[nodiscard]] Variation line_of(const Proof& proof);

// Of a game that is over, for the side that would move next.
[[nodiscard]] Score final_score(const State& state);
// How many moves the side to move needs to win (positive), or its opponent does (negative).
[[nodiscard]] std::optional<int> moves_to_win(Score score);
// Of the side to move, from 0 to 1.
[[nodiscard]] double win_chance(Score score);

}  // namespace quadrille::omok
