#pragma once

#include <string>
#include <string_view>

#include "core/error.h"
#include "io/xml.h"
#include "sudoku/formats/puzzle.h"

// An OpenSudoku <game>: 81 digits, or a game in progress.
namespace quadrille::sudoku {

[[nodiscard]] Result<Puzzle> read_opensudoku_game(const XmlElement& game);

// Both are ready to stand in XML.
[[nodiscard]] std::string opensudoku_givens(const Puzzle& puzzle);
[[nodiscard]] std::string opensudoku_progress(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
