#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "omok/rules/board.h"
#include "omok/rules/rules.h"

namespace quadrille::omok {

// What a stone on an empty point would make along one line. Each shape is defined by the best that
// one more stone can make of it; a "wide" one has more ways to do so.
enum class Shape : std::uint8_t {
  kDead,
  kClosedOne,
  kOpenOne,
  kClosedTwo,
  kWideClosedTwo,
  kOpenTwo,
  kWideOpenTwo,
  kWidestOpenTwo,
  kClosedThree,
  kWideClosedThree,
  kOpenThree,
  kWideOpenThree,
  kFour,
  kOpenFour,  // No single stone stops it.
  kFive,
  kFoul,  // An overline or two fours on one line, where those are forbidden.
};
inline constexpr int kShapeCount = 16;

// The shapes on a point's four lines, four bits each, in the order of kDirections.
enum class Cross : std::uint16_t {};
inline constexpr int kCrossCount = 1 << 16;
inline constexpr unsigned kShapeBits = 4;

[[nodiscard]] constexpr Shape shape_in(Cross cross, unsigned line) {
  return static_cast<Shape>((unsigned{std::to_underlying(cross)} >> (line * kShapeBits)) & 15U);
}

[[nodiscard]] constexpr Cross with_shape(Cross cross, unsigned line, Shape shape) {
  const unsigned shift = line * kShapeBits;
  return static_cast<Cross>((std::to_underlying(cross) & ~(15U << shift)) |
                            (unsigned{std::to_underlying(shape)} << shift));
}

// What a stone would threaten with all four lines taken together, as a set of flags.
enum class Threat : std::uint8_t {
  kNone = 0,
  kSuspect = 1U << 0U,  // May be forbidden; only the rules can say.
  kThree = 1U << 1U,
  kFour = 1U << 2U,
  kFourAndMore = 1U << 3U,  // A four that also builds on another line.
  kDoubleThree = 1U << 4U,
  kFourThree = 1U << 5U,
  kWinningFour = 1U << 6U,  // An open four or two fours.
  kFive = 1U << 7U,
};

[[nodiscard]] constexpr Threat operator|(Threat a, Threat b) {
  return static_cast<Threat>(std::to_underlying(a) | std::to_underlying(b));
}

[[nodiscard]] constexpr bool has(Threat set, Threat any_of) {
  return (std::to_underlying(set) & std::to_underlying(any_of)) != 0;
}

// The five points on either side of a point: two bits a Stone, the lowest point first.
inline constexpr int kReach = 5;
inline constexpr unsigned kFlankBits = 2 * kReach;
inline constexpr unsigned kFlankMask = (1U << kFlankBits) - 1;
struct Flanks {
  unsigned before = 0;
  unsigned after = 0;
};

// Points of a line near one point: bit `kReach + n` stands for the point n steps on.
using Offsets = std::uint16_t;

// Tables of shapes and threats, derived from `wins` for one rule set.
class Patterns {
 public:
  explicit Patterns(Rule rule);

  [[nodiscard]] Rule rule() const { return rule_; }

  [[nodiscard]] Shape shape(Color color, Flanks flanks) const {
    return sides_[color].shapes[index(color, flanks)];
  }

  [[nodiscard]] Threat threat(Color color, Cross cross) const {
    return sides_[color].threats[std::to_underlying(cross)];
  }

  // Where an enemy stone would weaken the four or five that `color` could make here.
  [[nodiscard]] Offsets spoilers(Color color, Flanks flanks) const {
    return sides_[color].spoilers[index(color, flanks)];
  }

  // The empty points whose shapes a new stone between these flanks can change.
  [[nodiscard]] Offsets affected(Flanks flanks) const {
    return before_[flanks.before].affected | after_[flanks.after].affected;
  }

 private:
  // A color sees nothing past the first stone that is not its own, which leaves few enough cases
  // for tables that stay in the processor's first cache.
  struct FlankKey {
    ByColor<std::uint16_t> part;
    Offsets affected;
  };
  struct Side {
    std::vector<Shape> shapes;
    std::vector<Offsets> spoilers;
    std::vector<Threat> threats;
  };

  [[nodiscard]] unsigned index(Color color, Flanks flanks) const {
    return before_[flanks.before].part[color] + after_[flanks.after].part[color];
  }

  Rule rule_;
  std::array<FlankKey, kFlankMask + 1> before_{};
  std::array<FlankKey, kFlankMask + 1> after_{};
  ByColor<Side> sides_;
};

}  // namespace quadrille::omok
