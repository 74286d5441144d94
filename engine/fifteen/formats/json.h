#pragma once

#include "fifteen/rules/board.h"
#include "io/json_lines.h"

namespace quadrille::fifteen {

// Adds every board that the JSON holds, at any depth: as text, as a list of tiles or of rows, or as
// the scramble of a Record.
void read_json(const JsonText& text, Findings<Board>& out);

}  // namespace quadrille::fifteen
