#pragma once

#include <string>
#include <string_view>

#include "core/error.h"
#include "io/xml.h"
#include "sudoku/formats/puzzle.h"

// An OpenSudoku <game>: 81 digits, or a game in progress.
namespace quadrille::sudoku {

[[nodiscard]] Result<Puzzle> read_opensudoku_game(const XmlElement& game);

// Version 1 of the file holds the givens, and version 2 the game in progress.
[[nodiscard]] Result<std::string> write_opensudoku(const Puzzle& puzzle);
[[nodiscard]] Result<std::string> write_opensudoku2(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
