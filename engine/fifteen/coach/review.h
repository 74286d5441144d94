#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.h"
#include "core/task.h"
#include "fifteen/rules/board.h"
#include "fifteen/rules/notation.h"
#include "fifteen/solve/shortcut.h"
#include "fifteen/solve/solver.h"

namespace quadrille::fifteen {

struct Waste {
  int wasted = 0;                   // Single-tile moves that this push cost.
  std::optional<Direction> better;  // What to have played at its first wasteful tile.
  int sound_tiles = 0;              // Those that it slid before that one.

  // One tile slid the wrong way wastes two moves, and is only a doubt.
  [[nodiscard]] bool is_mistake() const { return wasted > 2; }
};

// Judges a game's moves, a few at a time.
//
// It goes backward, keeping the best known way on from each position: a move was wasteful if the
// position before it has a shorter way than that move and the best after it. With tables that is
// exact. Without, only nearby detours are found, so a marked move is certain and the rest unknown.
class Review final : public Task {
 public:
  // `tables` are for the board's size, or null, and must outlive the review.
  Review(Board scramble, std::span<const Push> pushes, const Tables* tables,
         std::chrono::milliseconds slice);

  void advance() override;
  [[nodiscard]] bool is_done() const override { return best_.has_value(); }
  [[nodiscard]] double progress() const override;

  // Whether every move has been compared with a shortest solution.
  [[nodiscard]] bool is_exact() const { return is_exact_; }
  [[nodiscard]] int played() const { return static_cast<int>(steps_.size()); }
  [[nodiscard]] int wasted() const;  // By all the moves judged so far.
  [[nodiscard]] std::span<const Waste> waste_by_push() const { return waste_by_push_; }
  // The scramble's shortest known solution, once done.
  [[nodiscard]] const std::optional<Solution>& best() const { return best_; }

 private:
  struct Step {
    Direction move;
    std::size_t push;
    int tiles_before;  // In that push.
  };

  void begin_route();
  void judge(Step step, Budget& budget);
  void conclude();

  const Tables* tables_;
  std::chrono::milliseconds slice_;
  Board scramble_;
  Board last_position_;
  std::vector<Step> steps_;
  std::vector<Waste> waste_by_push_;
  std::size_t judged_ = 0;
  std::optional<Route> route_;
  bool is_exact_ = false;  // Whether the route is a shortest solution.
  std::optional<Solution> best_;
};

}  // namespace quadrille::fifteen
