#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/grid.h"

namespace quadrille::fifteen {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 20;

// Cells are numbered in reading order from 0. Tile t belongs on cell t - 1, and the gap last.
using Tile = std::uint16_t;
inline constexpr Tile kGap = 0;
[[nodiscard]] constexpr int home_of(Tile tile) { return tile - 1; }
[[nodiscard]] constexpr Tile tile_for(int cell) { return static_cast<Tile>(cell + 1); }

// The way a tile goes, as in the players' notation. The gap goes the other way.
enum class Direction : std::uint8_t { kUp, kDown, kLeft, kRight };
inline constexpr std::array kDirections{Direction::kUp, Direction::kDown, Direction::kLeft,
                                        Direction::kRight};
[[nodiscard]] constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(std::to_underlying(direction) ^ 1U);
}
[[nodiscard]] constexpr Direction transposed(Direction direction) {
  return static_cast<Direction>(std::to_underlying(direction) ^ 2U);
}
[[nodiscard]] constexpr Pos step_of(Direction direction) {
  constexpr std::array kSteps{Pos{0, -1}, Pos{0, 1}, Pos{-1, 0}, Pos{1, 0}};
  return kSteps[std::to_underlying(direction)];
}

// Slides of one tile each.
using Path = std::vector<Direction>;

// The cell whose tile would slide into `gap`, unless the frame is there.
[[nodiscard]] constexpr std::optional<int> source_of(Size size, int gap, Direction direction) {
  const Pos source = size.pos_of(gap) - step_of(direction);
  return size.contains(source) ? std::optional(size.index_of(source)) : std::nullopt;
}

[[nodiscard]] inline int steps_between(Pos from, Pos to) {
  return std::abs(from.col - to.col) + std::abs(from.row - to.row);
}
[[nodiscard]] inline int steps_between(Size size, int from, int to) {
  return steps_between(size.pos_of(from), size.pos_of(to));
}

[[nodiscard]] constexpr int transposed(Size size, int cell) {
  return cell % size.width * size.height + cell / size.width;
}

[[nodiscard]] Result<Size> checked_size(Size size);

// Every tile once, and one gap. It may be unsolvable.
class Board {
 public:
  [[nodiscard]] static Board goal(Size size);
  [[nodiscard]] static Result<Board> from_tiles(Size size, std::span<const int> tiles);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int cells() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  [[nodiscard]] Tile at(int cell) const { return tiles_[static_cast<std::size_t>(cell)]; }
  [[nodiscard]] int gap() const { return gap_; }
  [[nodiscard]] int cell_of(Tile tile) const;
  [[nodiscard]] bool is_home(int cell) const { return at(cell) == tile_for(cell); }
  [[nodiscard]] bool is_goal() const;

  [[nodiscard]] bool can_slide(Direction direction) const {
    return source_of(size_, gap_, direction).has_value();
  }
  // A slide that the frame blocks moves nothing.
  void slide(Direction direction);
  void slide(std::span<const Direction> path);
  // Lifts two pieces out and exchanges them, which no slide can do.
  void swap_cells(int first, int second);

  // Mirrored in the diagonal through the gap's home. The transposed moves solve it.
  [[nodiscard]] Board transposed() const;
  // Turned half around, with its tiles numbered from the other end. The opposite moves take this
  // one to the goal with the gap first, if they solve that one.
  [[nodiscard]] Board reversed() const;
  // Without its top rows, which must be finished.
  [[nodiscard]] Board below(int rows) const;

  bool operator==(const Board&) const = default;

 private:
  Board(Size size, std::vector<Tile> tiles);

  Size size_;
  std::vector<Tile> tiles_;
  int gap_;
};

[[nodiscard]] bool is_solvable(const Board& board);
// The board itself, or an error that says why no slides can solve it.
[[nodiscard]] Result<Board> require_solvable(Board board);
// The steps of all tiles to their homes: no solution is shorter.
[[nodiscard]] int manhattan_distance(const Board& board);

}  // namespace quadrille::fifteen
