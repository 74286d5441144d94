#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "omok/rules/board.h"

// Points as the protocol writes them: "x,y", from 0.
namespace quadrille::pbrain {

[[nodiscard]] Result<std::vector<int>> parse_numbers(std::string_view text, std::size_t count);
[[nodiscard]] Result<omok::Point> point_from(const Result<std::vector<int>>& numbers,
                                             const omok::Board& board);

[[nodiscard]] std::string coordinates(omok::Point point);
[[nodiscard]] std::string list_coordinates(std::span<const omok::Point> points);

}  // namespace quadrille::pbrain
