#pragma once

#include <string>
#include <string_view>

#include "core/reader.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// Every game of a whole OpenSudoku document, of version 1 or 2, that starts on `first_line`.
void read_opensudoku(std::string_view text, int first_line, Findings<Puzzle>& out);

// A game's `data` attribute, ready to stand in XML.
[[nodiscard]] std::string opensudoku_givens(const Puzzle& puzzle);
[[nodiscard]] std::string opensudoku_progress(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
