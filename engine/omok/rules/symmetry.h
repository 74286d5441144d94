#pragma once

#include <optional>
#include <span>
#include <string>

#include "omok/rules/board.h"

// What is the same in a mirror, or turned. `stones` are a game's first, Black's and White's in
// turn.
namespace quadrille::omok {

// Whether a reflection or a turn, about any point, keeps the stones and takes `a` to `b`.
[[nodiscard]] bool are_alike(std::span<const Point> stones, Point a, Point b);

// One of Renju's 26, from "D1" to "D13" if the second stone is beside the first, and from "I1" to
// "I13" if it is diagonal to it.
[[nodiscard]] std::optional<std::string> opening_name(std::span<const Point> stones, Point center);

}  // namespace quadrille::omok
