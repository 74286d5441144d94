#include "api/omok/coach.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <memory>

#include "api/omok/json.h"
#include "core/rng.h"
#include "io/base64.h"
#include "omok/coach/analysis.h"
#include "omok/coach/hint.h"
#include "omok/coach/levels.h"
#include "omok/coach/review.h"
#include "omok/coach/skills.h"
#include "omok/generate/puzzles.h"
#include "omok/rules/notation.h"

namespace quadrille::api {
namespace {

using namespace omok;

constexpr std::size_t kTableBytes = 8 * Engine::kMegabyte;
constexpr std::int64_t kHintNodes = 4 * kSliceNodes;
constexpr std::int64_t kAnalysisNodes = 100 * kSliceNodes;
constexpr int kMostLines = 5;

struct MoveRequest {
  GameRequest game;
  int level = 0;
  std::uint64_t seed = 0;

  void read(const Params& params) {
    game.read(params);
    params.required("level", level);
    params.required("seed", seed);
  }
};

struct AnalyzeRequest {
  GameRequest game;
  int lines = 3;
  bool endless = false;

  void read(const Params& params) {
    game.read(params);
    params.optional("lines", lines);
    params.optional("endless", endless);
  }
};

struct NetworkRequest {
  std::string base64;

  void read(const Params& params) { params.required("base64", base64); }
};

Result<State> open_position(const GameRequest& game) {
  auto state = position_of<omok::Game>(game);
  return state && state->result != BoardResult::kOpen ? game_over() : state;
}

HintReply hint_reply(const std::string& move, const std::vector<Point>& area, const Reason& reason,
                     Size size) {
  return {.skill = skill_of(reason.tactic),
          .moves = {move},
          .details = reason_json(reason, area, size)};
}

ReviewReply review_reply(const Review& review) {
  constexpr EnumArray<BadMove::Kind, const char*, 3> kKinds{
      {"losing_move", "missed_win", "mistake"}};
  const Size size = review.states().front().board.size();
  Json positions = Json::array();
  Json overlooked = Json::array();
  for (std::size_t i = 0; i < review.states().size(); ++i) {
    if (const auto block = review.overlooked_block(i)) {
      overlooked.push_back({{"move", i}, {"kind", "overlooked"}, {"skill", key_of(*block)}});
    }
    const std::optional<Assessment>& known = review.assessments()[i];
    Json& position = positions.emplace_back();
    if (!known) continue;
    const bool over = known->best.moves.empty();
    position = {{"chance", black_chance(known->best.score, review.states()[i].to_move)},
                {"best", over ? Json() : Json(to_text(known->best.move(), size))},
                {"win_in", over ? Json() : Json(moves_to_win(known->best.score))}};
  }
  ReviewReply reply{
      .complete = !review.is_unsure(),
      .details = {{"positions", std::move(positions)}, {"overlooked", std::move(overlooked)}}};
  for (const BadMove& bad_move : review.bad_moves()) {
    const auto& [better, win, missed] = *review.assessments()[bad_move.move];
    const bool is_unsure = bad_move.kind == BadMove::Kind::kLosing && review.is_unsure();
    reply.findings.push_back({{.move = bad_move.move,
                               .kind = kKinds[bad_move.kind],
                               .skill = missed.and_then(skill_of),
                               .better = to_text(better.move(), size)},
                              {{"line", to_text(better.moves, size)}, {"unsure", is_unsure}}});
  }
  return reply;
}

// The calls that think. All but the review share one engine, which is made when it is first needed.
class OmokCoach final : public Coach {
 public:
  [[nodiscard]] std::vector<Skill> skills() const override { return omok::skills(); }

  Result<Work<HintReply>> hint(const CoachRequest& request) override {
    const auto state = open_position(request.game);
    if (!state) return pass_on(state);
    const Size size = state->board.size();
    if (!state->opening.is_settled()) {
      const Move advice = computer_move(engine(), *state, kTopLevelOfShapes, 0);
      std::vector<Point> area;
      if (const Point* stone = std::get_if<Point>(&advice)) area.push_back(*stone);
      return finished(
          hint_reply(omok::Game::format_move(*state, advice), area, {Tactic::kSwap2}, size));
    }
    const auto task = std::make_shared<Analysis>(engine(), *state, 1, kHintNodes);
    const auto reply = [this, task, size] {
      const Hint found = hint_from(engine(), task->analyzer());
      return hint_reply(to_text(found.move, size), found.area, found.reason, size);
    };
    return Work<HintReply>{task, reply};
  }

  Result<Work<ReviewReply>> review(const CoachRequest& request) override {
    auto states = states_of<omok::Game>(request.game);
    if (!states) return pass_on(states);
    // The findings must not depend on what was searched before, or between two slices.
    if (!review_engine_) review_engine_.emplace(kTableBytes);
    review_engine_->forget();
    review_engine_->set_network(network_);
    const auto task = std::make_shared<Review>(*review_engine_, *std::move(states));
    return Work<ReviewReply>{task, [task] { return review_reply(*task); }};
  }

  Result<Json> load_network(const NetworkRequest& request) {
    auto weights = from_base64(request.base64).and_then(network::Weights::read);
    if (!weights) return pass_on(weights);
    network_ = *std::move(weights);
    return Json::object();
  }

  Result<Work<Json>> move(const MoveRequest& request) {
    const auto state = open_position(request.game);
    if (!state) return pass_on(state);
    if (request.level < 1 || request.level > kLevelCount) {
      return fail("omok.bad_level", "a level is from 1 to {most}, not {level}",
                  {{"most", kLevelCount}, {"level", request.level}});
    }
    const auto task =
        std::make_shared<ComputerMove>(engine(), *state, request.level, Rng(request.seed).next());
    const auto reply = [task, before = *state] {
      return Json{{"move", omok::Game::format_move(before, task->move())}};
    };
    return Work<Json>{task, reply};
  }

  Result<Json> threats(const GameRequest& game) {
    constexpr EnumArray<Warning::Kind, const char*, 3> kKinds{{"four", "three", "fork"}};
    const auto state = position_of<omok::Game>(game);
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

  Result<Work<Json>> analyze(const AnalyzeRequest& request) {
    const auto state = open_position(request.game);
    if (!state) return pass_on(state);
    const int lines = std::clamp(request.lines, 1, kMostLines);
    const auto task = std::make_shared<Analysis>(
        engine(), *state, lines,
        request.endless ? std::numeric_limits<std::int64_t>::max() : kAnalysisNodes);
    const auto reply = [task, root = *state] {
      const Analyzer& analyzer = task->analyzer();
      return Json{{"depth", analyzer.depth()},
                  {"nodes", analyzer.nodes()},
                  {"proven", analyzer.proof().has_value()},
                  {"lines", variations_json(analyzer.lines(), root)}};
    };
    return Work<Json>{task, reply};
  }

  Result<Json> puzzle_reply(const GameRequest& game) {
    constexpr EnumArray<PuzzleReply::Kind, const char*, 3> kKinds{{"solved", "wins", "fails"}};
    const auto state = position_of<omok::Game>(game);
    if (!state) return pass_on(state);
    const PuzzleReply answer = reply_in_puzzle(engine(), *state);
    return Json{
        {"kind", kKinds[answer.kind]},
        {"reply", answer.reply ? Json(to_text(*answer.reply, state->board.size())) : Json()},
        {"moves_left", answer.moves_left}};
  }

 private:
  Engine& engine() {
    if (!engine_) engine_.emplace(kTableBytes);
    engine_->set_network(network_);
    return *engine_;
  }

  std::shared_ptr<const network::Weights> network_;
  std::optional<Engine> engine_;
  std::optional<Engine> review_engine_;
};

Result<Json> list_puzzles(EmptyRequest /*request*/) {
  Json list = Json::array();
  for (const Puzzle& puzzle : puzzles()) {
    list.push_back(
        {{"setup", to_text(puzzle.setup)},
         {"moves", puzzle.moves},
         {"kind", puzzle.attacking_moves == AttackingMoves::kFours ? "fours" : "threats"}});
  }
  return Json{{"puzzles", list}};
}

}  // namespace

void add_omok_puzzles(Context& context) {
  context.add_call<EmptyRequest>("omok.puzzles", list_puzzles);
}

void add_omok_coach(Context& context) {
  const auto coach = std::make_shared<OmokCoach>();
  context.add_coach(omok::Game::kName, coach);
  context.add_call<NetworkRequest>("omok.load_network",
                                   std::bind_front(&OmokCoach::load_network, coach));
  context.add_task<MoveRequest>("omok.move", std::bind_front(&OmokCoach::move, coach));
  context.add_task<AnalyzeRequest>("omok.analyze", std::bind_front(&OmokCoach::analyze, coach));
  context.add_call<GameRequest>("omok.threats", std::bind_front(&OmokCoach::threats, coach));
  context.add_call<GameRequest>("omok.puzzle_reply",
                                std::bind_front(&OmokCoach::puzzle_reply, coach));
}

}  // namespace quadrille::api
