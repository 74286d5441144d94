#pragma once

#include "api/games.h"
#include "cli/framework/command.h"

namespace quadrille::cli {

#define QUADRILLE_DECLARE(game) void add_##game##_commands(const Command& tool);
QUADRILLE_FOR_EACH_GAME(QUADRILLE_DECLARE)
#undef QUADRILLE_DECLARE

void add_fifteen_export_command(const Command& tool);
void add_replay_command(const Command& tool);
void add_review_command(const Command& tool);
void add_skills_command(const Command& tool);
void add_drill_command(const Command& tool);
void add_serve_command(const Command& tool);

}  // namespace quadrille::cli
