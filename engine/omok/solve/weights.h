#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "omok/solve/patterns.h"

// The numbers that one side's judgement consists of, and what each one means. The evaluator reads
// them and the tuning tool fits them, both through the index functions here.
namespace quadrille::omok::weights {

// Whether the side to move is free, or must answer an open three.
enum class Tempo : std::uint8_t { kFree, kPressed };
// Whose shapes a weight is for: those of the side to move, or of the side that waits.
enum class Role : std::uint8_t { kMover, kWaiter };

// A weight of kOne is one unit of log-odds.
inline constexpr int kOne = 1600;

inline constexpr std::size_t kPairs = kShapeCount * (kShapeCount + 1) / 2;
inline constexpr std::size_t kLanes = 4;  // Each tempo with each role.
inline constexpr std::size_t kFlags = 7;  // The threats short of a five, and a constant.
inline constexpr int kFar = 5;
inline constexpr std::size_t kDistances =
    (kFar * (kFar + 1) / 2) + 1;  // The last is for all that are far.

inline constexpr std::size_t kWorthStart = 0;
inline constexpr std::size_t kInitiativeStart = kWorthStart + (kLanes * kPairs);
inline constexpr std::size_t kUrgeStart = kInitiativeStart + (kFlags * kFlags);
inline constexpr std::size_t kNearnessStart = kUrgeStart + (kLanes * kPairs);
inline constexpr std::size_t kCount = kNearnessStart + (kLanes * kDistances);

using Set = std::array<std::int16_t, kCount>;

[[nodiscard]] const Set& tuned(Rule rule, Color color);
// The file in weights/ that holds them.
[[nodiscard]] std::string_view file_name(Rule rule, Color color);

[[nodiscard]] constexpr std::size_t lane(Tempo tempo, Role role) {
  return (std::to_underlying(tempo) * 2U) + std::to_underlying(role);
}

[[nodiscard]] constexpr std::size_t unordered_pair(std::size_t a, std::size_t b) {
  return (std::max(a, b) * (std::max(a, b) + 1) / 2) + std::min(a, b);
}

// A point is described by the six pairs among the shapes on its four lines.
[[nodiscard]] constexpr std::array<std::size_t, 6> pairs_of(Cross cross) {
  const auto pair = [&](unsigned a, unsigned b) {
    return unordered_pair(std::to_underlying(shape_in(cross, a)),
                          std::to_underlying(shape_in(cross, b)));
  };
  return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

// Pairs of mere ones are everywhere on an empty board and say nothing of who is ahead.
inline constexpr std::size_t kFirstWorthyPair =
    unordered_pair(std::to_underlying(Shape::kClosedTwo), 0);

// What a pair of shapes on an empty point adds to its owner's chances.
[[nodiscard]] constexpr std::size_t worth(std::size_t lane, std::size_t pair) {
  return kWorthStart + (lane * kPairs) + pair;
}

// The threats that a side has anywhere, with the lowest flag always set, as the constant.
[[nodiscard]] constexpr unsigned flags_of(Threat threats) {
  return (std::to_underlying(threats) | 1U) & ((1U << kFlags) - 1);
}

// What the mover gains for each kind of threat that it has, against each that the waiter has.
constexpr void for_each_initiative(unsigned mover_flags, unsigned waiter_flags, const auto& visit) {
  for (std::size_t mine = 0; mine < kFlags; ++mine) {
    for (std::size_t theirs = 0; theirs < kFlags; ++theirs) {
      if (((mover_flags >> mine) & (waiter_flags >> theirs) & 1U) != 0) {
        visit(kInitiativeStart + (mine * kFlags) + theirs);
      }
    }
  }
}

// How much a pair of shapes, its own or the waiter's, draws the mover to a point.
[[nodiscard]] constexpr std::size_t move_order_weight(std::size_t lane, std::size_t pair) {
  return kUrgeStart + (lane * kPairs) + pair;
}

[[nodiscard]] constexpr int offset_between(Point a, Point b) {
  const int offset = std::to_underlying(a) - std::to_underlying(b);
  return offset < 0 ? -offset : offset;
}

// How much a point draws the mover when its index is `offset` from that of a side's latest stone.
[[nodiscard]] constexpr std::size_t nearness(std::size_t lane, int offset) {
  const int down = (offset + (kStride / 2)) / kStride;
  const int across = std::max(offset - (down * kStride), (down * kStride) - offset);
  const std::size_t distance =
      std::max(across, down) < kFar ? unordered_pair(across, down) : kDistances - 1;
  return kNearnessStart + (lane * kDistances) + distance;
}

}  // namespace quadrille::omok::weights
