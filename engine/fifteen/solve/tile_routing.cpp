#include "fifteen/solve/tile_routing.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

namespace quadrille::fifteen {
namespace {

// Where the gap and up to three followed tiles are.
struct Spots {
  int gap;
  std::array<int, 3> tiles{-1, -1, -1};

  [[nodiscard]] std::uint64_t key() const {
    std::uint64_t key = gap;
    for (const int cell : tiles) key = (key << 16U) | static_cast<std::uint16_t>(cell);
    return key;
  }
};

// Breadth first. `may_enter(spots, cell)` says whether the gap may go to that cell next.
Path shortest_way(Size size, Spots start, const auto& may_enter, const auto& is_done) {
  struct Visit {
    Spots spots;
    std::size_t previous;
    Direction move;
  };
  std::vector<Visit> visits{{.spots = start}};
  std::unordered_set<std::uint64_t> seen{start.key()};
  std::size_t current = 0;
  for (; !is_done(visits.at(current).spots); ++current) {
    for (const Direction direction : kDirections) {
      Spots spots = visits[current].spots;
      const auto from = source_of(size, spots.gap, direction);
      if (!from || !may_enter(spots, *from)) continue;
      std::ranges::replace(spots.tiles, *from, spots.gap);
      spots.gap = *from;
      if (seen.insert(spots.key()).second) visits.push_back({spots, current, direction});
    }
  }
  Path path;
  for (; current != 0; current = visits[current].previous) path.push_back(visits[current].move);
  std::ranges::reverse(path);
  return path;
}

std::vector<bool> marks_of(const Board& board, std::span<const int> cells) {
  std::vector<bool> marks(board.cells());
  for (const int cell : cells) marks[cell] = true;
  return marks;
}

}  // namespace

Path carry_tile(const Board& board, TileGoal tile_goal, std::span<const int> locked) {
  const Size size = board.size();
  const std::vector<bool> is_locked = marks_of(board, locked);
  // The gap goes to the tile and then stays by it, which keeps the search small on a large board.
  const auto may_enter = [&](const Spots& spots, int cell) {
    constexpr int kLeash = 3;
    const int slack = std::max(kLeash, steps_between(size, spots.gap, spots.tiles[0]));
    return !is_locked[cell] && steps_between(size, cell, spots.tiles[0]) <= slack;
  };
  Spots start{.gap = board.gap()};
  start.tiles[0] = board.cell_of(tile_goal.tile);
  return shortest_way(size, start, may_enter,
                      [&](const Spots& spots) { return spots.tiles[0] == tile_goal.target; });
}

Path walk_gap(const Board& board, std::span<const int> targets, std::span<const int> locked) {
  const std::vector<bool> is_locked = marks_of(board, locked);
  const std::vector<bool> is_target = marks_of(board, targets);
  return shortest_way(
      board.size(), {.gap = board.gap()}, [&](const Spots&, int cell) { return !is_locked[cell]; },
      [&](const Spots& spots) { return is_target[spots.gap]; });
}

Path arrange_within(const Board& board, std::span<const TileGoal> tile_goals,
                    std::span<const int> window) {
  const std::vector<bool> in_window = marks_of(board, window);
  Spots start{.gap = board.gap()};
  Spots end{};
  for (std::size_t slot = 0; const TileGoal tile_goal : tile_goals) {
    start.tiles[slot] = board.cell_of(tile_goal.tile);
    end.tiles[slot++] = tile_goal.target;
  }
  return shortest_way(
      board.size(), start, [&](const Spots&, int cell) { return in_window[cell]; },
      [&](const Spots& spots) { return spots.tiles == end.tiles; });
}

}  // namespace quadrille::fifteen
