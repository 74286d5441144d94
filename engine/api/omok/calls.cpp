#include <ranges>

#include "api/context.h"
#include "io/reader.h"
#include "api/games.h"
#include "api/omok/coach.h"
#include "api/omok/json.h"
#include "omok/formats/files.h"
#include "omok/rules/notation.h"
#include "io/base64.h"

namespace quadrille::api {
namespace {

using namespace omok;

constexpr std::size_t kMostGames = 1000;  // Of one file, for the player to choose from.

Json game_json(const Setup& setup, const State& state) {
  return {{"setup", to_text(setup)}, {"moves", to_text(state.moves, setup.size())}};
}

Result<Json> parse_moves(const Json& params) {
  const auto setup = parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  const auto points = parse_points(params.at("text").get<std::string>(), setup->size());
  if (!points) return pass_on(points);
  const auto state = play_stones(*setup, *points);
  if (!state) return pass_on(state);
  return game_json(*setup, *state);
}

Result<Json> explain_foul(const Json& params) {
  const auto state = position_of<omok::Game>(params);
  if (!state) return pass_on(state);
  const Size size = state->board.size();
  const auto point = parse_point(params.at("point").get<std::string>(), size);
  if (!point) return pass_on(point);

  const std::optional<Foul> foul = forbidden(*state, *point);
  const auto lines = foul ? foul_lines(state->board, state->rule, state->to_move, *point)
                          : std::vector<std::vector<Point>>();
  return Json{{"foul", name_or_null(foul)}, {"lines", lines_json(lines, size)}};
}

Json document_json(const Found<Document>& found) {
  Result<State> state = found.item ? found.item->play_out() : pass_on(found.item);
  if (!state) {
    if (state.error().line == 0) state.error().line = found.line;
    return {{"error", state.error()}};
  }
  const Document& document = *found.item;
  std::vector<std::string> comments(1);
  for (const Node& node : document.main_line()) {
    if (node.move) comments.emplace_back();
    comments.back() += document.text(node.comment);
  }
  Json game = game_json(document.setup, *state);
  game["players"] = {document.players[Color::kBlack], document.players[Color::kWhite]};
  game["comments"] = comments;
  game["garbled"] = document.is_garbled();
  return game;
}

Result<Json> read_games(const Json& params) {
  const auto bytes = params.contains("text") ? params.at("text").get<std::string>()
                                             : from_base64(params.at("bytes").get<std::string>());
  if (!bytes) return pass_on(bytes);
  const auto setup = parse_setup(params.value("setup", "15"));
  if (!setup) return pass_on(setup);

  DocumentReader reader(
      {.side = setup->side, .rule = setup->rule, .from_json = document_from_json});
  const auto found = first_items(reader, *bytes, kMostGames + 1);
  Json games = Json::array();
  for (const auto& one : found | std::views::take(kMostGames)) games.push_back(document_json(one));
  return Json{{"games", games}, {"more", found.size() > kMostGames}};
}

Result<Json> write_game(const Json& params) {
  const auto state = position_of<omok::Game>(params);
  if (!state) return pass_on(state);
  const Setup setup = parse_setup(params.at("setup").get<std::string>()).value();
  const auto players = params.value("players", std::vector<std::string>());
  const auto text = write_document(Document::of_game(setup, *state, players),
                                   params.at("format").get<std::string>());
  if (!text) return pass_on(text);
  return Json{{"text", *text + '\n'}};
}

}  // namespace

void add_omok(Context& context) {
  context.add_game<omok::Game>();
  context.add_call("omok.parse_moves", parse_moves);
  context.add_call("omok.foul", explain_foul);
  context.add_call("omok.read", read_games);
  context.add_call("omok.write", write_game);
  add_omok_coach(context);
}

}  // namespace quadrille::api
