#pragma once

#include "cli/framework/command.h"

namespace quadrille::cli {

void add_sudoku_commands(const Command& tool);
void add_mines_commands(const Command& tool);
void add_fifteen_commands(const Command& tool);
void add_fifteen_export_command(const Command& tool);
void add_omok_commands(const Command& tool);
void add_replay_command(const Command& tool);
void add_review_command(const Command& tool);
void add_skills_command(const Command& tool);
void add_drill_command(const Command& tool);
void add_serve_command(const Command& tool);

}  // namespace quadrille::cli
