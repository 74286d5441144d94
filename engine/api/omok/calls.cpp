
#include "api/context.h"
#include "api/games.h"
#include "api/omok/coach.h"
#include "api/omok/json.h"
#include "omok/formats/study.h"
#include "omok/formats/writer.h"
#include "omok/rules/notation.h"

namespace quadrille::api {
namespace {

using namespace omok;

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
  return Json{{"setup", to_text(*setup)}, {"moves", to_text(state->moves, setup->size())}};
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

struct WriteRequest {
  GameRequest game;
  std::string format;
  std::vector<std::string> players;
  std::optional<std::string> reason;  // Of an end that is no move.
  std::optional<int> winner;

  void read(const Params& params) {
    game.read(params);
    params.required("format", format);
    params.optional("players", players);
    params.optional("reason", reason);
    params.optional("winner", winner);
  }
};

Result<Json> write_game(const WriteRequest& request) {
  const auto state = position_of<omok::Game>(request.game);
  if (!state) return pass_on(state);
  const Setup setup = parse_setup(request.game.setup).value();
  std::optional<Ending> ending;
  if (request.reason) ending = {.reason = *request.reason};
  if (ending && request.winner)
    ending->winner = *request.winner == 0 ? Seat::kFirst : Seat::kSecond;
  const Document document = Document::of_game(setup, *state, request.players, ending);
  // Bare moves suit other programs best, and serve where they are the whole game.
  const bool needs_more =
      request.format == "moves" && left_out(document, "moves") != left_out(document, "text");
  const std::string format = needs_more ? "text" : request.format;
  const auto text = write_document(document, format);
  if (!text) return pass_on(text);
  return Json{{"text", *text + '\n'}, {"left_out", left_out(document, format)}};
}

struct NoteRequest {
  Study::Note note;
  const Json* marks = nullptr;  // Signs by their points.

  void read(const Params& params) {
    params.required("node", note.node);
    params.required("comment", note.comment);
    params.required("marks", marks);
    params.required("properties", note.properties);
  }
};

struct WriteStudyRequest {
  std::string setup;
  std::vector<std::string> players;  // Black and White.
  Study study;
  std::vector<NoteRequest> notes;

  void read(const Params& params) {
    params.required("setup", setup);
    params.optional("players", players);
    params.required("depths", study.depths);
    params.required("moves", study.moves);
    params.required("notes", notes);
  }
};

Result<Json> write_study(WriteStudyRequest request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  for (auto& [note, marks] : request.notes) {
    for (const auto& mark : marks->items()) {
      const auto point = parse_point(mark.key(), setup->size());
      if (!point) return pass_on(point);
      Params(*marks).required(mark.key().c_str(), note.marks.emplace_back(*point).sign);
    }
    request.study.notes.push_back(std::move(note));
  }
  auto document = document_of(*setup, request.study);
  if (!document) return pass_on(document);
  if (request.players.size() == kColors.size() && setup->opening == Procedure::kFree)
    document->players = {{request.players[0], request.players[1]}};
  return Json{{"text", write_sgf(*document, BoardResult::kOpen) + '\n'},
              {"left_out", left_out(*document, "sgf")}};
}

}  // namespace

void add_omok_rules(Context& context) {
  context.add_game<omok::Game>();
  context.add_call<ParseMovesRequest>("omok.parse_moves", parse_moves);
  context.add_call<FoulRequest>("omok.foul", explain_foul);
  context.add_call<WriteRequest>("omok.write", write_game);
  add_omok_puzzles(context);
}

void add_omok(Context& context) {
  add_omok_rules(context);
  context.add_call<WriteStudyRequest>("omok.write_study", write_study);
  add_omok_coach(context);
  add_omok_trainer(context);
}

}  // namespace quadrille::api
