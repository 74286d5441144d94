#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/task.h"
#include "omok/coach/tactic.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

struct Assessment {
  Variation best;                    // It has no moves once the game is over.
  std::optional<Tactic> proven_win;  // How it wins, if that is proven.
};

struct BadMove {
  enum class Kind : std::uint8_t { kLosing, kMissedWin, kMistake };

  std::size_t move;  // From 0.
  Kind kind;
};

// Judges a game position by position. It works from the end, so that what happened later is already
// known to the search.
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
  // In the order of play.
  [[nodiscard]] std::vector<BadMove> bad_moves() const;

 private:
  std::int64_t assess(std::size_t index);
  // The stone that followed a state, if one did and its player owned that color.
  [[nodiscard]] std::optional<Point> played(std::size_t index) const;
  // What that stone turned out to be worth to its player.
  [[nodiscard]] Score score_after(std::size_t index) const;

  Engine* engine_;
  std::vector<State> states_;
  std::vector<std::optional<Assessment>> assessments_;
  std::size_t waiting_;
};

}  // namespace quadrille::omok
