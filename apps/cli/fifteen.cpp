#include "api/json.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "fifteen/notation.h"
#include "fifteen/scramble.h"

namespace quadrille::cli {
namespace {

using namespace fifteen;

struct ScrambleOptions {
  std::string size = "4x4";
};

Exit scramble_each(const GenerateOptions& options, const ScrambleOptions& wanted) {
  const auto size = parse_size(wanted.size).and_then(checked_size);
  if (!size) return refuse(size.error());
  return generate_each(options, [&](Rng& rng) -> Answer {
    const std::string board = format_board(scramble(*size, rng));
    return options.json ? api::to_line({{"board", board}}) : board;
  });
}

void add_scramble(const Command& group) {
  Command command = group.command("scramble", "Make random boards that can be solved");
  auto& wanted = command.make<ScrambleOptions>();
  command.option("--size", wanted.size, "Width and height, from 2x2 to 20x20").placeholder("WxH");
  const GenerateOptions& options = add_generate_options(command);
  command.example("quadrille fifteen scramble --size 5x4 --count 10 --seed 1").action([&] {
    return scramble_each(options, wanted);
  });
}

}  // namespace

void add_fifteen_commands(const Command& tool) {
  Command group = tool.command("fifteen", "The sliding puzzle: scramble, solve, export");
  group.example("quadrille fifteen scramble --size 4x4");
  add_scramble(group);
}

}  // namespace quadrille::cli
