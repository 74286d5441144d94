#pragma once

#include <string>
#include <string_view>

#include "core/error.h"
#include "sudoku/formats/puzzle.h"

// The `data` attribute of an OpenSudoku <game>: 81 digits, or a game in progress.
namespace quadrille::sudoku {

[[nodiscard]] Result<Puzzle> read_opensudoku_data(std::string_view data);

// Both are ready to stand in XML.
[[nodiscard]] std::string opensudoku_givens(const Puzzle& puzzle);
[[nodiscard]] std::string opensudoku_progress(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
