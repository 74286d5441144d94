#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fifteen/coach/skills.h"
#include "fifteen/rules/notation.h"

namespace quadrille::fifteen {

// On a larger board, finding every shortest way for a pair of tiles takes too long.
inline constexpr int kLargestDrillArea = 25;

// What is to be done in a drill, and the judge of it: a few tiles are to reach their targets in the
// fewest moves, while the finished ones stay still. Every shortest way is right.
class Exercise {
 public:
  enum class Fault : std::uint8_t { kLocked, kLonger };

  // None unless the board is at that stage, or near enough to the goal for the shortest way.
  [[nodiscard]] static std::optional<Exercise> pose(Subject subject, const Board& start);

  // None for the shortest way, which is about them all.
  [[nodiscard]] const std::vector<TileGoal>& tile_goals() const { return tile_goals_; }
  [[nodiscard]] const std::vector<int>& locked() const { return locked_; }

  // One of the shortest.
  [[nodiscard]] Path way_from(const Board& board) const;
  [[nodiscard]] std::vector<Push> answers(const Board& board) const;
  // The push must be legal.
  [[nodiscard]] std::optional<Fault> fault_in(Board board, Push push) const;

 private:
  std::vector<TileGoal> tile_goals_;
  std::vector<int> locked_;
};

}  // namespace quadrille::fifteen
