#include <utility>

#include "cli/commands/commands.h"
#include "platform/process.h"

namespace quadrille::cli {
namespace {

void define_tool(Command tool) {
#define QUADRILLE_ADD(game) add_##game##_commands(tool);
  QUADRILLE_FOR_EACH_GAME(QUADRILLE_ADD)
#undef QUADRILLE_ADD
  add_fifteen_export_command(tool);
  add_replay_command(tool);
  add_review_command(tool);
  add_skills_command(tool);
  add_drill_command(tool);
  add_serve_command(tool);

  tool.example("quadrille serve")
      .example("quadrille sudoku generate --count 10 | quadrille sudoku solve")
      .example("quadrille mines generate --width 30 --height 16 --mines 99 --start 3,3")
      .example("quadrille fifteen scramble --size 4x4")
      .example("echo h8i9h9 | quadrille omok judge --rule renju --json");
}

}  // namespace
}  // namespace quadrille::cli

int main(int argc, char** argv) {
  namespace cli = quadrille::cli;
  quadrille::platform::prepare_streams();
  return std::to_underlying(cli::Command::run_tool(argc, argv, cli::define_tool));
}
