#pragma once

#include "cli/command.h"

namespace quadrille::cli {

// Adds `generate`, `rate` and `explain` to the `sudoku` group.
void add_sudoku_logic_commands(const Command& group);

}  // namespace quadrille::cli
