#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "omok/rules/board.h"

// Points as players write them: a column letter from `a`, and a row from 1 at the bottom.
namespace quadrille::omok {

[[nodiscard]] Result<Point> parse_point(std::string_view text, Size size);
[[nodiscard]] std::string to_text(Point point, Size size);
[[nodiscard]] std::vector<std::string> to_text(std::span<const Point> points, Size size);

// Reads "h8i9", "H8 I9", "h8,i9" and "1. h8 i9" alike. An error carries the number of its move.
[[nodiscard]] Result<std::vector<Point>> parse_points(std::string_view text, Size size);

// `point` is as the input has it.
[[nodiscard]] std::unexpected<Error> off_board(std::string_view point, Size size);

}  // namespace quadrille::omok
