#include "api/omok/coach.h"

#include <algorithm>
#include <memory>

#include "api/omok/json.h"
#include "omok/coach/hint.h"
#include "omok/coach/levels.h"
#include "omok/coach/review.h"
#include "omok/generate/puzzles.h"
#include "omok/rules/notation.h"

namespace quadrille::api {
namespace {

using namespace omok;

constexpr std::size_t kTableBytes = 8 * Engine::kMegabyte;
constexpr std::int64_t kHintNodes = 4 * kSliceNodes;
constexpr std::int64_t kAnalysisNodes = 100 * kSliceNodes;
constexpr int kMostLines = 5;

// Work that goes on while the same question is asked again.
template <class Work>
class Resumable {
 public:
  Work& resume(const Json& params, const auto& begin) {
    if (std::string question = to_line(params); !work_ || question != question_) {
      work_.emplace(begin());
      question_ = std::move(question);
    }
    return *work_;
  }

 private:
  std::string question_;
  std::optional<Work> work_;
};

Result<State> open_position(const Json& params) {
  auto state = position_of<omok::Game>(params);
  return state && state->result != BoardResult::kOpen ? game_over() : state;
}

Result<std::vector<State>> every_state(const Json& params) {
  if (const auto last = position_of<omok::Game>(params); !last) return pass_on(last);
  std::vector states{omok::Game::start(parse_setup(params.at("setup").get<std::string>()).value())};
  for (const std::string& move : params.at("moves").get<std::vector<std::string>>()) {
    states.push_back(play<omok::Game>(states.back(), move).value());
  }
  return states;
}

Json hint_json(bool done, const std::string& move, const std::vector<Point>& area,
               const Reason& reason, Size size) {
  return {{"done", done},
          {"move", move},
          {"area", to_text(area, size)},
          {"reason", reason.key},
          {"count", reason.count},
          {"lines", lines_json(reason.lines, size)},
          {"sequence", to_text(reason.sequence, size)}};
}

Json review_json(const Review& review) {
  constexpr EnumArray<Mark::Kind, const char*, 3> kKinds{{"losing", "missed-win", "mistake"}};
  const Size size = review.states().front().board.size();
  Json positions = Json::array();
  for (std::size_t i = 0; i < review.states().size(); ++i) {
    const std::optional<Assessment>& known = review.assessments()[i];
    Json& position = positions.emplace_back();
    if (!known) continue;
    const bool over = known->best.moves.empty();
    position = {{"chance", black_chance(known->best.score, review.states()[i].to_move)},
                {"best", over ? Json() : Json(to_text(known->best.move(), size))},
                {"win_in", over ? Json() : Json(moves_to_win(known->best.score))}};
  }
  Json marks = Json::array();
  for (const Mark& mark : review.marks()) {
    const Variation& better = review.assessments()[mark.move]->best;
    marks.push_back({{"move", mark.move},
                     {"kind", kKinds[mark.kind]},
                     {"better", to_text(better.move(), size)},
                     {"line", to_text(better.moves, size)}});
  }
  return {{"done", review.is_done()},
          {"progress", review.progress()},
          {"positions", positions},
          {"marks", marks}};
}

// The calls that think. They share one engine, which is made when it is first needed.
class Coach {
 public:
  Result<Json> move(const Json& params) {
    const auto state = open_position(params);
    if (!state) return pass_on(state);
    const int level = params.at("level").get<int>();
    if (level < 1 || level > kLevelCount) {
      return fail("omok.bad_level", "a level is from 1 to {most}, not {level}",
                  {{"most", kLevelCount}, {"level", level}});
    }
    ComputerMove& thinking = move_.resume(
        params, [&] { return ComputerMove(engine(), *state, level, rng_of(params).next()); });
    thinking.think_one_slice();
    return Json{{"done", thinking.is_done()},
                {"move", omok::Game::format_move(*state, thinking.move())}};
  }

  Result<Json> hint(const Json& params) {
    const auto state = open_position(params);
    if (!state) return pass_on(state);
    const Size size = state->board.size();
    if (!state->opening.holder(state->to_move)) {
      const Move advice = computer_move(engine(), *state, kLevelCount, 0);
      std::vector<Point> area;
      if (const Point* stone = std::get_if<Point>(&advice)) area.push_back(*stone);
      return hint_json(true, omok::Game::format_move(*state, advice), area, {"swap2"}, size);
    }
    Analyzer& analyzer =
        hint_.resume(params, [&] { return Analyzer(engine(), engine().position(*state), 1); });
    const bool done = advance(analyzer, kHintNodes);
    const Hint found = hint_from(engine(), analyzer);
    return hint_json(done, to_text(found.move, size), found.area, found.reason, size);
  }

  Result<Json> threats(const Json& params) {
    constexpr EnumArray<Warning::Kind, const char*, 3> kKinds{{"four", "three", "fork"}};
    const auto state = position_of<omok::Game>(params);
    if (!state) return pass_on(state);
    Json list = Json::array();
    if (state->result != BoardResult::kOpen) return Json{{"threats", list}};
    for (const Warning& warning : warnings(engine().position(*state))) {
      list.push_back({{"color", name_of(warning.color)},
                      {"kind", kKinds[warning.kind]},
                      {"stones", to_text(warning.stones, state->board.size())},
                      {"points", to_text(warning.points, state->board.size())}});
    }
    return Json{{"threats", list}};
  }

  Result<Json> analyze(const Json& params) {
    const auto state = open_position(params);
    if (!state) return pass_on(state);
    const int lines = std::clamp(params.value("lines", 3), 1, kMostLines);
    Analyzer& analyzer = analysis_.resume(
        params, [&] { return Analyzer(engine(), engine().position(*state), lines); });
    const bool done = advance(analyzer, kAnalysisNodes);
    return Json{{"done", done},
                {"depth", analyzer.depth()},
                {"nodes", analyzer.nodes()},
                {"lines", variations_json(analyzer.lines(), *state)}};
  }

  Result<Json> review(const Json& params) {
    auto states = every_state(params);
    if (!states) return pass_on(states);
    Review& work = review_.resume(params, [&] { return Review(engine(), *std::move(states)); });
    work.advance_one_slice();
    return review_json(work);
  }

  Result<Json> puzzle_reply(const Json& params) {
    constexpr EnumArray<PuzzleReply::Verdict, const char*, 3> kVerdicts{
        {"solved", "wins", "fails"}};
    const auto state = position_of<omok::Game>(params);
    if (!state) return pass_on(state);
    const PuzzleReply answer = reply_in_puzzle(engine(), *state);
    return Json{
        {"verdict", kVerdicts[answer.verdict]},
        {"reply", answer.reply ? Json(to_text(*answer.reply, state->board.size())) : Json()},
        {"moves_left", answer.moves_left}};
  }

 private:
  Engine& engine() {
    if (!engine_) engine_.emplace(kTableBytes);
    return *engine_;
  }

  // Returns whether it is done.
  static bool advance(Analyzer& analyzer, std::int64_t most_nodes) {
    if (analyzer.nodes() < most_nodes) analyzer.advance(Budget::nodes(kSliceNodes));
    return analyzer.is_finished() || analyzer.nodes() >= most_nodes;
  }

  std::optional<Engine> engine_;
  Resumable<ComputerMove> move_;
  Resumable<Analyzer> hint_;
  Resumable<Analyzer> analysis_;
  Resumable<Review> review_;
};

Result<Json> list_puzzles(const Json& /*params*/) {
  Json list = Json::array();
  for (const Puzzle& puzzle : puzzles()) {
    list.push_back({{"setup", to_text(puzzle.setup)},
                    {"moves", puzzle.moves},
                    {"kind", puzzle.arsenal == Arsenal::kFours ? "fours" : "threats"}});
  }
  return Json{{"puzzles", list}};
}

}  // namespace

void add_omok_coach(Context& context) {
  const auto coach = std::make_shared<Coach>();
  const auto add = [&](std::string_view name, Result<Json> (Coach::*call)(const Json&)) {
    context.add_call(name, [coach, call](const Json& params) { return ((*coach).*call)(params); });
  };
  add("omok.move", &Coach::move);
  add("omok.hint", &Coach::hint);
  add("omok.threats", &Coach::threats);
  add("omok.analyze", &Coach::analyze);
  add("omok.review", &Coach::review);
  add("omok.puzzle_reply", &Coach::puzzle_reply);
  context.add_call("omok.puzzles", list_puzzles);
}

}  // namespace quadrille::api
