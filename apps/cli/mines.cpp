#include <limits>

#include "api/json.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "mines/formats.h"
#include "mines/generator.h"
#include "mines/measures.h"

namespace quadrille::cli {
namespace {

using namespace mines;

// The engine knows the limits of a board, and names them when it refuses one.
constexpr Range kAnyNumber{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

struct BoardOptions {
  int width = 30;
  int height = 16;
  int mines = 99;
  std::string start;
  bool no_guess = false;
};

Answer describe_board(const Layout& layout, Pos start, bool as_json) {
  const int bbbv = measure(layout).bbbv;
  if (!as_json) {
    return concat("# start ", format_cell(start), ", 3BV ", bbbv, '\n',
                  join(rows_of(layout), "\n"));
  }
  return api::to_line({{"width", layout.size().width},
                       {"height", layout.size().height},
                       {"mines", layout.mines()},
                       {"rows", rows_of(layout)},
                       {"start", start},
                       {"bbbv", bbbv}});
}

Exit generate_boards(const BoardOptions& board, const GenerateOptions& options) {
  const Plan plan{.size = {board.width, board.height},
                  .mines = board.mines,
                  .mode = board.no_guess ? Mode::kNoGuess : Mode::kClassic};
  if (const auto checked = check_board(plan.size, plan.mines); !checked)
    return refuse(checked.error());
  const Result<Pos> start = board.start.empty() ? Pos{board.width / 2, board.height / 2}
                                                : parse_cell(board.start, plan.size);
  if (!start) return refuse(start.error());
  return generate_each(options, [&](Rng& rng) {
    return generate(plan, *start, rng).and_then([&](const Layout& layout) {
      return describe_board(layout, *start, options.json);
    });
  });
}

void add_generate(const Command& group) {
  Command command = group.command("generate", "Lay mines around a start cell that opens an area");
  auto& board = command.make<BoardOptions>();
  command.option("--width", board.width, kAnyNumber, "Columns, 2 to 256")
      .option("--height", board.height, kAnyNumber, "Rows, 2 to 256")
      .option("--mines", board.mines, kAnyNumber, "From 1 to all cells but one")
      .option("--start", board.start, "The first click, from 0,0 at the top left; else the middle")
      .placeholder("C,R")
      .flag("--no-guess", board.no_guess, "Only boards that reasoning alone clears from the start");
  const GenerateOptions& options = add_generate_options(command);
  command.example("quadrille mines generate --width 9 --height 9 --mines 10 --start 4,4")
      .example("quadrille mines generate --no-guess --count 100 --seed 7 --json")
      .action([&] { return generate_boards(board, options); });
}

}  // namespace

void add_mines_commands(const Command& tool) {
  const Command group = tool.command("mines", "Minesweeper boards, odds and self-play");
  add_generate(group);
}

}  // namespace quadrille::cli
