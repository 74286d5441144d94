#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/grid.h"

namespace quadrille::omok {

inline constexpr int kMinSide = 5;
inline constexpr int kMaxSide = 26;  // One column for each letter.
inline constexpr int kWinLength = 5;

enum class Color : std::uint8_t { kBlack, kWhite };
inline constexpr std::array kColors{Color::kBlack, Color::kWhite};

[[nodiscard]] constexpr Color opponent(Color color) {
  return color == Color::kBlack ? Color::kWhite : Color::kBlack;
}

// What stands on a point. Walls surround the board, so a walk along a line needs no bounds check.
enum class Stone : std::uint8_t { kEmpty, kBlack, kWhite, kWall };

[[nodiscard]] constexpr Stone stone_of(Color color) {
  return color == Color::kBlack ? Stone::kBlack : Stone::kWhite;
}

// An index into the walled board. A row's last six entries wall it off from both of its neighbors.
enum class Point : std::uint16_t {};
inline constexpr int kStride = 32;
inline constexpr int kWallRows = kStride - kMaxSide;
inline constexpr int kPointCount = (kMaxSide + (2 * kWallRows)) * kStride;

// Rows count from 0 at the top, as everywhere in the engine; only notation counts from the bottom.
[[nodiscard]] constexpr Point point_at(Pos pos) {
  return static_cast<Point>(((pos.row + kWallRows) * kStride) + pos.col);
}

[[nodiscard]] constexpr Pos pos_of(Point point) {
  const int index = std::to_underlying(point);
  return {.col = index % kStride, .row = (index / kStride) - kWallRows};
}

// The value is the distance between neighboring points on such a line.
enum class Direction : std::uint8_t {
  kAcross = 1,
  kDown = kStride,
  kFalling = kStride + 1,
  kRising = kStride - 1,
};
inline constexpr std::array kDirections{Direction::kAcross, Direction::kDown, Direction::kFalling,
                                        Direction::kRising};

[[nodiscard]] constexpr Point step(Point from, Direction direction, int count) {
  return static_cast<Point>(std::to_underlying(from) + (std::to_underlying(direction) * count));
}

// An array with one entry for each value of an enumeration.
template <typename Key, typename T, std::size_t Count>
struct EnumArray : std::array<T, Count> {
  [[nodiscard]] constexpr T& operator[](Key key) { return this->data()[std::to_underlying(key)]; }
  [[nodiscard]] constexpr const T& operator[](Key key) const {
    return this->data()[std::to_underlying(key)];
  }
};

template <typename T>
using ByColor = EnumArray<Color, T, kColors.size()>;
template <typename T>
using ByPoint = EnumArray<Point, T, kPointCount>;

// Stones on points. It knows no rules.
class Board {
 public:
  explicit Board(Size size);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Stone operator[](Point point) const { return stones_[point]; }
  [[nodiscard]] bool is_empty(Point point) const { return stones_[point] == Stone::kEmpty; }
  void set(Point point, Stone stone) { stones_[point] = stone; }

  [[nodiscard]] Point center() const;
  // Both in reading order.
  [[nodiscard]] std::vector<Point> points() const;
  [[nodiscard]] std::vector<Point> points_with(Stone stone) const;

  bool operator==(const Board&) const = default;

 private:
  Size size_;
  ByPoint<Stone> stones_{};
};

[[nodiscard]] constexpr Size square(int side) { return {.width = side, .height = side}; }

}  // namespace quadrille::omok
