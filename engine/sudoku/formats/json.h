#pragma once

#include "io/json_lines.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// Adds every puzzle that the JSON holds, at any depth: as text, as a list of cells or of rows, as
// ipuz or as a Record.
void read_json(const JsonText& text, Findings<Puzzle>& out);

}  // namespace quadrille::sudoku
