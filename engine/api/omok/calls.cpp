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

struct ParseMovesRequest {
  std::string setup;
  std::string text;

  void read(const Params& params) {
    params.required("setup", setup);
    params.required("text", text);
  }
};

Result<Json> parse_moves(const ParseMovesRequest& request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  const auto points = parse_points(request.text, setup->size());
  if (!points) return pass_on(points);
  const auto state = play_stones(*setup, *points);
  if (!state) return pass_on(state);
  return game_json(*setup, *state);
}

struct FoulRequest {
  GameRequest game;
  std::string point;

  void read(const Params& params) {
    game.read(params);
    params.required("point", point);
  }
};

Result<Json> explain_foul(const FoulRequest& request) {
  const auto state = position_of<omok::Game>(request.game);
  if (!state) return pass_on(state);
  const Size size = state->board.size();
  const auto point = parse_point(request.point, size);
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

struct ReadRequest {
  std::optional<std::string> text;
  std::string bytes;
  std::string setup = "15";

  void read(const Params& params) {
    params.optional("text", text);
    params.optional("bytes", bytes);
    params.optional("setup", setup);
  }
};

Result<Json> read_games(const ReadRequest& request) {
  const auto bytes = request.text ? *request.text : from_base64(request.bytes);
  if (!bytes) return pass_on(bytes);
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);

  DocumentReader reader(
      {.side = setup->side, .rule = setup->rule, .from_json = document_from_json});
  const auto found = first_items(reader, *bytes, kMostGames + 1);
  Json games = Json::array();
  for (const auto& one : found | std::views::take(kMostGames)) games.push_back(document_json(one));
  return Json{{"games", games}, {"more", found.size() > kMostGames}};
}

struct WriteRequest {
  GameRequest game;
  std::string format;
  std::vector<std::string> players;

  void read(const Params& params) {
    game.read(params);
    params.required("format", format);
    params.optional("players", players);
  }
};

Result<Json> write_game(const WriteRequest& request) {
  const auto state = position_of<omok::Game>(request.game);
  if (!state) return pass_on(state);
  const Setup setup = parse_setup(request.game.setup).value();
  const auto text =
      write_document(Document::of_game(setup, *state, request.players), request.format);
  if (!text) return pass_on(text);
  return Json{{"text", *text + '\n'}};
}

}  // namespace

void add_omok(Context& context) {
  context.add_game<omok::Game>();
  context.add_call<ParseMovesRequest>("omok.parse_moves", parse_moves);
  context.add_call<FoulRequest>("omok.foul", explain_foul);
  context.add_call<ReadRequest>("omok.read", read_games);
  context.add_call<WriteRequest>("omok.write", write_game);
  add_omok_coach(context);
}

}  // namespace quadrille::api
