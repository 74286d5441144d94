#pragma once

#include "cli/framework/command.h"

namespace quadrille::cli {

// Adds `generate`, `rate` and `explain` to the `sudoku` group.
void add_sudoku_coach_commands(const Command& group);

}  // namespace quadrille::cli
