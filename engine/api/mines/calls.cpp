#include <algorithm>

#include "api/context.h"
#include "io/reader.h"
#include "api/games.h"
#include "api/mines/json.h"
#include "mines/coach/hint.h"
#include "mines/formats/rows.h"
#include "mines/formats/writer.h"
#include "mines/generate/generator.h"
#include "io/base64.h"

namespace quadrille::mines {
namespace {

constexpr std::chrono::milliseconds kReviewTime{1000};

// The game that a call names by its "setup" and "moves".
struct History {
  std::vector<Move> moves;
  State before_last;
  State end;
};

Result<History> history_of(const Json& params) {
  const auto setup = parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  const auto texts = params.at("moves").get<std::vector<std::string>>();
  History history{.end = Game::start(*setup)};
  for (const std::string& text : texts) {
    const int number = static_cast<int>(history.moves.size()) + 1;
    if (number == std::ssize(texts)) history.before_last = history.end;
    const auto made = Game::parse_move(history.end, text).and_then([&](const Move& move) {
      history.moves.push_back(move);
      return make_move(history.end, move);
    });
    if (!made) return at_move(number, made.error());
  }
  return history;
}

Result<History> dealt_history_of(const Json& params) {
  auto history = history_of(params);
  if (history && !history->end.setup->deal) return not_dealt();
  return history;
}

Result<Position> loose_position_of(const Json& params) {
  return document_from(params.at("position")).transform(position_in);
}

Result<Json> deal_call(const Json& params) {
  const auto setup = parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  const auto start = params.at("cell").get<Pos>();
  Rng rng = api::rng_of(params);
  auto layout = generate(setup->plan, start, rng);
  if (!layout) return pass_on(layout);
  return Json{{"setup", format_setup({setup->plan, Deal{start, *std::move(layout)}})}};
}

Json odds_json(const Position& position, const Odds& odds) {
  Json chances = Json::array();
  for_each_cell(position.size(),
                [&](Pos cell) { chances.push_back(chance_json(position, odds, cell)); });
  return {{"probability", std::move(chances)}, {"exact", odds.exact}};
}

Result<Json> odds_of(const Position& position) {
  Budget budget = Budget::nodes(kAdviceNodes);
  return find_odds(position, budget).transform([&](const Odds& odds) {
    return odds_json(position, odds);
  });
}

Result<Json> odds_call(const Json& params) {
  if (params.contains("position")) return loose_position_of(params).and_then(odds_of);
  const auto history = history_of(params);
  if (!history) return pass_on(history);
  const State& state = history->end;
  // The first opening is safe wherever it aims.
  if (state.opened == 0) return odds_json(state.seen, {.chances = Grid<double>(state.seen.size())});
  return odds_of(state.hits.empty() ? state.seen : history->before_last.seen);
}

Json start_hint(const State& state) {
  const auto& [plan, deal] = *state.setup;
  const Pos cell = deal ? deal->start : customary_start(plan);
  return {{"kind", "start"},
          {"cell", cell},
          {"moves", moves_to_open(state.seen, cell)},
          {"doubtful", Json::array()}};
}

// One opening may flood a cell that a later move was to open.
std::vector<Move> playable(State state, std::span<const Move> moves) {
  std::vector<Move> kept;
  for (const Move& move : moves) {
    if (make_move(state, move)) kept.push_back(move);
  }
  return kept;
}

Result<Json> hint_call(const Json& params) {
  if (params.contains("position")) return loose_position_of(params).and_then(find_hint);
  const auto history = history_of(params);
  if (!history) return pass_on(history);
  const State& state = history->end;
  if (Game::status(state) != Status::kPlaying) return game_over();
  if (state.opened == 0) return start_hint(state);
  auto hint = find_hint(state.seen);
  if (hint) hint->moves = playable(state, hint->moves);
  return hint;
}

Result<Json> verdict_call(const Json& params) {
  const auto history = history_of(params);
  if (!history) return pass_on(history);
  if (history->end.hits.empty()) return fail("mines.not_lost", "the game has not been lost");
  return judge_loss(history->before_last.seen, history->end.hits);
}

Result<Json> measures_call(const Json& params) {
  const auto history = dealt_history_of(params);
  if (!history) return pass_on(history);
  // The count comes from the browser's storage, which may hold anything.
  const int wasted = std::clamp(params.value("wasted", 0), 0, static_cast<int>(kMostMoves));
  const Performance performance = performance_of(history->end, history->moves, wasted);
  const double seconds = params.value("elapsed", 0.0) / 1000;
  Json reply = performance;
  reply["rate"] = seconds > 0 ? Json(performance.solved / seconds) : Json();
  return reply;
}

Result<Json> review_call(const Json& params) {
  const auto history = history_of(params);
  if (!history) return pass_on(history);
  Budget budget = Budget::time(kReviewTime);
  const Review found = review(*history->end.setup, history->moves, budget);
  return Json{{"guesses", found.gambles}, {"exact", found.complete}};
}

Result<Json> opened(const Board& board) {
  return adopt_board(board.layout, board.start).transform([](const Setup& setup) {
    return Json{{"kind", "board"}, {"setup", format_setup(setup)}};
  });
}

Result<Json> opened(const Position& position) {
  return Json{{"kind", "position"},
              {"width", position.size().width},
              {"height", position.size().height},
              {"mines", position.mines},
              {"rows", rows_of(position)}};
}

Result<Json> opened(const Replay& replay) {
  return Json{{"kind", "replay"},
              {"setup", format_setup(*replay.end.setup)},
              {"moves", replay.moves},
              {"times", replay.times},
              {"elapsed", replay.times.back()},
              {"wasted", replay.wasted}};
}

Result<Json> read_call(const Json& params) {
  const auto bytes = from_base64(params.at("data").get<std::string>());
  if (!bytes) return pass_on(bytes);
  FileReader reader = any_file_reader();
  const Findings<Document> found = first_items(reader, *bytes, 1);
  if (found.empty()) return unknown_format();
  if (!found.front().item) return pass_on(found.front().item);
  return std::visit([](const auto& item) { return opened(item); }, *found.front().item);
}

Result<Json> write_call(const Json& params) {
  const auto format = parse_format(params.at("format").get<std::string>());
  if (!format) return pass_on(format);
  const auto history = format == Format::kMine ? history_of(params) : dealt_history_of(params);
  if (!history) return pass_on(history);
  return write_file(Replay{.end = history->end}, *format).transform([&](const std::string& file) {
    return Json{{"data", to_base64(file)}, {"extension", extension_of(*format)}};
  });
}

}  // namespace
}  // namespace quadrille::mines

namespace quadrille::api {

void add_mines(Context& context) {
  context.add_game<mines::Game>();
  context.add_call("mines.deal", mines::deal_call);
  context.add_call("mines.odds", mines::odds_call);
  context.add_call("mines.hint", mines::hint_call);
  context.add_call("mines.verdict", mines::verdict_call);
  context.add_call("mines.measures", mines::measures_call);
  context.add_call("mines.review", mines::review_call);
  context.add_call("mines.read", mines::read_call);
  context.add_call("mines.write", mines::write_call);
}

}  // namespace quadrille::api
