#pragma once

#include <cstdint>
#include <vector>

#include "omok/solve/position.h"

namespace quadrille::omok {

using Stones = std::vector<Point>;

// A threat that stands on the board, for a learner to see.
struct Warning {
  enum class Kind : std::uint8_t { kFour, kThree, kFork };

  Color color;
  Kind kind;
  Stones stones;
  std::vector<Point> points;  // Where `color` would carry it out.
};

// Those of both sides, the most urgent first.
[[nodiscard]] std::vector<Warning> warnings(const Position& position);

// Each line on which a stone of `color` at the empty `point` would make at least the shape `least`,
// as its stones in order, `point` included.
[[nodiscard]] std::vector<Stones> lines_through(const Position& position, Color color, Point point,
                                                Shape least);

// Four in a row with both ends open. Two fours on one line share its Shape, and are none.
[[nodiscard]] bool makes_open_four(const Position& position, Color color, Point point);

}  // namespace quadrille::omok
