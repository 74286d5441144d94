#include "api/context.h"
#include "api/file_request.h"
#include "api/games.h"
#include "omok/formats/reader.h"
#include "omok/formats/study.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::size_t kMostGames = 1000;        // Of one file, for the player to choose from.
constexpr std::size_t kLargestStudy = 250'000;  // In nodes.

// The page decodes the game's bytes, and asks again.
Result<std::string> ask_to_decode(std::string_view bytes, const std::string& charset) {
  auto failure = fail("omok.needs_decoding", "the game is in {charset}, and must be decoded first",
                      {{"charset", charset}});
  failure.error().details.emplace_back("bytes", to_base64(bytes));
  return failure;
}

Json ending_json(const Document& document, const State& state) {
  if (!document.end || state.result != BoardResult::kOpen) return nullptr;
  Json ending = {{"reason", document.end->reason}, {"winner", nullptr}};
  for (const Color color : kColors) {
    if (document.result_in(state) == win_for(color)) ending["winner"] = state.opening.holder(color);
  }
  return ending;
}

// Null for a bare game, and for a tree that is too large.
Json study_json(const Document& document, const State& state) {
  if (document.nodes.size() > kLargestStudy) return nullptr;
  const Study study = study_of(document, document.result_in(state));
  bool is_annotated = study.depths.size() > turns_of(state).size() + 1;
  Json notes = Json::array();
  for (const auto& [node, comment, marks, properties] : study.notes) {
    Json signs = Json::object();
    for (const Mark& mark : marks) signs[to_text(mark.point, document.setup.size())] = mark.sign;
    is_annotated = is_annotated || !comment.empty() || !marks.empty();
    notes.push_back({{"node", node},
                     {"comment", comment},
                     {"marks", std::move(signs)},
                     {"properties", properties}});
  }
  if (!is_annotated) return nullptr;
  return {{"depths", study.depths}, {"moves", study.moves}, {"notes", std::move(notes)}};
}

Json document_json(const Found<Document>& found) {
  Result<State> state = found.item ? found.item->play_out() : pass_on(found.item);
  if (!state) {
    if (state.error().line == 0) state.error().line = found.line;
    return {{"error", state.error()}};
  }
  const Document& document = *found.item;
  std::vector<std::string> moves;
  for (const Move& turn : turns_of(*state)) moves.push_back(Game::format_move(*state, turn));
  std::vector<std::string> comments(1);
  for (const Node& node : document.main_line()) {
    if (node.move) comments.emplace_back();
    comments.back() += document.text(node.comment);
  }
  return {
      {"setup", to_text(document.setup)},
      {"moves", moves},
      {"players", Json::array({document.players[Color::kBlack], document.players[Color::kWhite]})},
      {"ending", ending_json(document, *state)},
      {"comments", comments},
      {"study", study_json(document, *state)},
      {"too_large", document.nodes.size() > kLargestStudy},
      {"garbled", document.is_garbled()}};
}

struct ReadRequest {
  api::FileRequest file;
  std::string setup = "15";  // For games that name no size or rule.

  void read(const api::Params& params) {
    file.read(params);
    params.optional("setup", setup);
  }
};

Result<Json> read_call(const ReadRequest& request) {
  const auto setup = parse_setup(request.setup);
  if (!setup) return pass_on(setup);
  DocumentReader reader({.side = setup->side, .rule = setup->rule, .to_utf8 = ask_to_decode});
  const FoundItems<Document> found = request.file.items(reader, kMostGames + 1);
  Json games = Json::array();
  for (const auto& one : found) {
    if (games.size() < kMostGames) games.push_back(document_json(one));
  }
  return Json{{"games", games}, {"more", found.size() > kMostGames}};
}

}  // namespace
}  // namespace quadrille::omok

void quadrille::api::add_omok_reader(Context& context) {
  context.add_call<omok::ReadRequest>("omok.read", omok::read_call);
}
