#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "omok/solve/patterns.h"

// How the network sees a point: by the stones on each of its four lines. The trainer is told all of
// this by `quadrille-omok-tune examples`, and knows none of it itself.
namespace quadrille::omok::network {

// One side of a point as one color sees it, up to the first obstacle: a 1, and after that a bit for
// each open point, set where an own stone stands. So it is from 1 to 63.
using Reach = std::uint8_t;
inline constexpr std::size_t kReaches = 1U << (kReach + 1U);
// The reaches on both sides of a point, in either order.
inline constexpr std::size_t kSpans = kReaches * (kReaches + 1) / 2;

// Of the 1,024 flanks, so many differ in what a color sees of them. The first is the empty one.
inline constexpr std::size_t kFlankKinds = 120;
inline constexpr std::size_t kLineKinds = kFlankKinds * kFlankKinds;
using LineKind = std::uint16_t;

class Lines {
 public:
  Lines();

  [[nodiscard]] LineKind kind_of(Flanks flanks) const {
    return before_[flanks.before] + after_[flanks.after];
  }

  // What `color` sees of such a line, below kSpans.
  [[nodiscard]] std::size_t span_of(std::size_t kind, Color color) const;
  // Whether anyone sees a stone on it. If not, it adds nothing, so a board's size does not count.
  [[nodiscard]] bool has_stones(std::size_t kind) const;
  // One of the lines of that kind.
  [[nodiscard]] Flanks example_of(std::size_t kind) const;

 private:
  struct FlankKind {
    ByColor<Reach> reaches;
    unsigned example;  // As a flank after the point.
  };

  std::vector<FlankKind> kinds_;
  std::array<LineKind, kFlankMask + 1> before_{};
  std::array<LineKind, kFlankMask + 1> after_{};
};

}  // namespace quadrille::omok::network
