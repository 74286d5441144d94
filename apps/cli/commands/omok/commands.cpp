#include "cli/commands/commands.h"
#include "api/omok/json.h"
#include "cli/commands/omok/input.h"
#include "cli/framework/omissions.h"
#include "omok/formats/writer.h"
#include "omok/rules/notation.h"

namespace quadrille::cli {
namespace {

using namespace omok;

Json forbidden_points(const State& state) {
  Json points = Json::object();
  for (const Point point : state.board.points()) {
    if (const auto foul = forbidden(state, point))
      points[to_text(point, state.board.size())] = name_of(*foul);
  }
  return points;
}

std::string judge_as_json(const Document& document, const State& state) {
  const BoardResult result = document.result_in(state);
  const Size size = state.board.size();
  return api::to_line(
      {{"moves", to_text(state.moves, size)},
       {"result", name_of(result)},
       {"to_move", name_of(state.to_move)},
       {"forbidden", forbidden_points(state)},
       {"winning_line", to_text(state.winning_line, size)},
       {"foul", name_or_null(state.losing_foul)},
       {"size", size.width},
       {"rule", name_of(state.rule)},
       {"ending", document.end && result != state.result ? Json(document.end->reason) : Json()}});
}

std::string judge_as_text(const Document& document, const State& state) {
  const Size size = state.board.size();
  const BoardResult result = document.result_in(state);
  if (result == BoardResult::kDraw) return "draw";
  if (document.end && result != state.result) {
    const std::string& reason = document.end->reason;
    return concat(name_of(result), " wins: ", reason == "result" ? "as recorded" : "by " + reason);
  }
  if (state.losing_foul) {
    return concat(name_of(state.result), " wins: ", to_text(state.moves.back(), size),
                  " is forbidden (", name_of(*state.losing_foul), ')');
  }
  if (state.result != BoardResult::kOpen) {
    return concat(name_of(state.result), " wins: ", join(to_text(state.winning_line, size), " "));
  }
  std::string text = concat("open, ", name_of(state.to_move), " to move");
  for (std::string_view before = "; forbidden: "; const Point point : state.board.points()) {
    if (const auto foul = forbidden(state, point)) {
      text += concat(std::exchange(before, ", "), to_text(point, size), " (", name_of(*foul), ')');
    }
  }
  return text;
}

void add_judge(const Command& group) {
  Command command = group.command("judge", "Say who has won, who is to move and what is forbidden");
  const OmokInput& input = add_omok_input(command);
  command.example("echo h8i9h9 | quadrille omok judge --rule renju --json")
      .example("quadrille omok judge game.sgf tournament/*.psq")
      .action([&input] {
        return answer_each_game(input, input.batch->json ? judge_as_json : judge_as_text);
      });
}

void add_convert(const Command& group) {
  Command command = group.command("convert", "Write games in another format");
  const OmokInput& input = add_omok_input(command);
  auto& format = command.make<std::string>();
  command
      .choice("--to", format, {kFormats.begin(), kFormats.end()},
              "Only SGF keeps variations and comments")
      .required()
      .example("quadrille omok convert --to sgf openings.lib --out openings.sgf")
      .example("echo '1. h8 i9 2. j10' | quadrille omok convert --to psq")
      .action([&input, &format] {
        Omissions omissions(format);
        return answer_each_game(input, [&](const Document& document, const State& /*state*/) {
          Answer text = write_document(document, format);
          if (text) omissions.report(left_out(document, format));
          if (text && input.batch->json) text = api::to_line({{"text", *std::move(text)}});
          return text;
        });
      });
}

}  // namespace

void add_omok_commands(const Command& tool) {
  const Command group = tool.command("omok", "Five in a row: judge, analyze and convert games");
  add_judge(group);
  add_omok_analysis(group);
  add_convert(group);
}

}  // namespace quadrille::cli
