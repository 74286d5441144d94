#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/task.h"
#include "omok/coach/defence.h"
#include "omok/coach/tactic.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

struct Assessment {
  Variation best;                    // It has no moves once the game is over.
  std::optional<Tactic> proven_win;  // How it wins, if that is proven.
  std::optional<Tactic> missed;      // What it does that the move which was played did not.
};

struct BadMove {
  enum class Kind : std::uint8_t { kLosing, kMissedWin, kMistake };

  std::size_t move;  // From 0.
  Kind kind;
};

// Judges a game position by position. It works from the end, so that what happened later is already
// known to the search. The loser's positions are searched deeply until one can be held: the move
// played there is the losing one.
class Review final : public Task {
 public:
  // The state before each move, and the last.
  Review(Engine& engine, std::vector<State> states);

  void advance() override;
  [[nodiscard]] bool is_done() const override { return waiting_ == 0; }
  [[nodiscard]] double progress() const override;

  [[nodiscard]] const std::vector<State>& states() const { return states_; }
  // One for each state; none where the review has not come yet.
  [[nodiscard]] const std::vector<std::optional<Assessment>>& assessments() const {
    return assessments_;
  }
  // In the order of play. A later slice only adds earlier ones.
  [[nodiscard]] std::vector<BadMove> bad_moves() const;
  // The block that was needed there, if a move left a threat standing and so lost sooner than it
  // had to. In a game that is lost already that is no bad move, and yet the first thing to learn.
  [[nodiscard]] std::optional<Tactic> overlooked_block(std::size_t index) const;
  // Whether the search has left open which move lost the game.
  [[nodiscard]] bool is_unsure() const { return is_unsure_; }

 private:
  // Each gives the nodes that it took.
  std::int64_t glance(std::size_t index);
  std::int64_t defend(std::size_t index);

  void note(std::size_t index, Assessment assessment);
  Tactic missed_tactic(std::size_t index, Point best);
  // The stone that followed a state, if one did and its player owned that color.
  [[nodiscard]] std::optional<Point> played(std::size_t index) const;
  // What that stone turned out to be worth to its player, and why.
  [[nodiscard]] Variation played_line(std::size_t index) const;
  // Whether that stone may still prove to be the losing move.
  [[nodiscard]] bool is_suspect(std::size_t index) const;

  Engine* engine_;
  std::vector<State> states_;
  std::vector<std::optional<Assessment>> assessments_;
  std::size_t waiting_;
  std::optional<Color> loser_;
  std::optional<std::size_t> losing_move_;
  bool is_unsure_ = false;
  std::optional<DefenceSearch> defence_;  // In the last state that is waiting.
  std::int64_t defence_nodes_left_;
};

}  // namespace quadrille::omok
