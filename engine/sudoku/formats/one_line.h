#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/error.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// No puzzle starts this far into its line, and splitting megabytes of junk would take seconds.
inline constexpr std::size_t kLongestLine = 20'000;

// A whole puzzle on one line: 81 cells among other fields or in even groups, a link, a Sukaku, a
// Solo game ID or a HoDoKu library line. Nothing if the line does not set out to be one of these.
[[nodiscard]] std::optional<Result<Puzzle>> read_one_line(std::string_view line);

}  // namespace quadrille::sudoku
