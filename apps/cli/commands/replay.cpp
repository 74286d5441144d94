#include "api/context.h"
#include "api/games.h"
#include "cli/commands/commands.h"
#include "cli/framework/batch.h"
#include "io/record_reader.h"

namespace quadrille::cli {
namespace {

Answer replay_record(const api::Context& context, const Record& record, bool as_json) {
  const auto game = context.open(record);
  if (!game) return pass_on(game);

  const std::string_view status = to_text((*game)->outcome().status());
  const auto played = std::span(record.moves).first(record.cursor);
  if (!as_json) {
    return concat(record.game, ": ", status, " after ", played.size(),
                  played.size() == 1 ? " move" : " moves");
  }
  return api::to_line({{"game", record.game},
                       {"status", status},
                       {"moves", played},
                       {"setup", record.setup},
                       {"elapsed", record.elapsed},
                       {"assisted", record.assisted}});
}

}  // namespace

void add_replay_command(const Command& tool) {
  Command command =
      tool.command("replay", "Check saved games move by move, and say how they stand");
  const BatchOptions& options = add_batch_options(command);
  command.example("quadrille replay game.json")
      .example(R"(echo '{"version":1,"game":"omok","setup":"15 renju","moves":["h8"]}' |)"
               " quadrille replay --json")
      .action([&options] {
        api::Context context;
        api::add_all_games(context);
        return answer_each(
            options, [] { return RecordReader(); },
            [&](const Record& record) { return replay_record(context, record, options.json); });
      });
}

}  // namespace quadrille::cli
