#pragma once

#include <optional>
#include <string_view>

#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// A game ID of Simon Tatham's Solo anywhere on the line:
// "parameters:givens[,regions][,cages,sums]".
[[nodiscard]] std::optional<Result<Puzzle>> read_solo_id(std::string_view line);

}  // namespace quadrille::sudoku
