#include <utility>

#include "cli/commands/commands.h"
#include "cli/commands/context.h"
#include "cli/framework/batch.h"
#include "io/base64.h"
#include "io/record_reader.h"
#include "omok-native/network.h"
#include "omok/rules/game.h"

namespace quadrille::cli {
namespace {

std::string review_as_json(const Record& record, const api::ReviewReply& review) {
  Json findings = Json::array();
  for (const auto& each : review.findings) findings.push_back(api::finding_json(each.finding));
  return api::to_line(
      {{"game", record.game}, {"findings", findings}, {"complete", review.complete}});
}

std::string review_as_text(const Record& record, const api::ReviewReply& review) {
  const std::size_t count = review.findings.size();
  std::string text = concat(record.game, ": ", count, count == 1 ? " finding" : " findings",
                            review.complete ? "" : "; some moves could not be judged in full");
  for (const auto& each : review.findings) {
    const auto& [move, kind, skill, better] = each.finding;
    text += concat("\n  move ", move + 1, ", ", record.moves[move], ": ", kind);
    if (better) text += concat("; better ", *better);
    if (skill) text += concat(" (", *skill, ')');
  }
  return text;
}

void load_omok_network_once() {
  thread_local bool is_loaded = false;
  if (std::exchange(is_loaded, true) || omok::chosen_network_file().empty()) return;
  const Json params{{"base64", to_base64(omok::chosen_network_file())}};
  static_cast<void>(context_of_this_thread().answer(
      api::to_line({{"call", "omok.load_network"}, {"params", params}})));
}

Answer review_record(const Record& record, bool as_json) {
  if (record.game == omok::Game::kName) load_omok_network_once();
  const auto review = context_of_this_thread().review(record);
  if (!review) return pass_on(review);
  return as_json ? review_as_json(record, *review) : review_as_text(record, *review);
}

}  // namespace

void add_review_command(const Command& tool) {
  Command command = tool.command("review", "Find the mistakes in saved games, and better moves");
  const BatchOptions& options = add_batch_options(command);
  command.example("quadrille review game.json")
      .example(R"(echo '{"version":1,"game":"fifteen","setup":"1 2/0 3","moves":["D"]}' |)"
               " quadrille review --json")
      .action([&options] {
        return answer_each(
            options, [] { return RecordReader(); },
            [&](const Record& record) { return review_record(record, options.json); });
      });
}

}  // namespace quadrille::cli
