#include <algorithm>
#include <memory>
#include <utility>

#include "api/omok/coach.h"
#include "api/omok/json.h"
#include "omok/coach/exercise.h"
#include "omok/coach/skills.h"
#include "omok/generate/drills.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

api::Drill opening_drill(const OpeningTask& task) {
  const Size size = task.state.board.size();
  Json openings = Json::object();
  for (const auto& [point, name] : openings_ahead(task.state))
    openings[to_text(point, size)] = name;
  return {{to_text(Setup{.side = size.width, .rule = task.state.rule}),
           to_text(task.state.moves, size)},
          to_text(task.answers(), size),
          {{"asked", task.asked}, {"openings", openings}}};
}

Result<api::Judgement> judge_opening(OpeningSkill skill, const api::JudgeRequest& request) {
  api::GameRequest game = request.now();
  game.moves.push_back(request.move);
  const auto states = api::states_of<Game>(game);
  if (!states) return pass_on(states);
  const std::vector<Point> answers = OpeningTask{skill, states->end()[-2], request.asked}.answers();
  if (answers.empty()) return api::not_a_drill(request.skill);
  api::Judgement judgement{.ruling = Ruling::kSolved, .details = {{"line", Json::array()}}};
  if (!std::ranges::contains(answers, states->back().moves.back())) {
    judgement.ruling = Ruling::kWrong;
    judgement.fault = "not_asked";
  }
  return judgement;
}

class OmokTrainer final : public api::Trainer {
 public:
  Result<std::optional<api::Drill>> drill(const api::DrillRequest& request) override {
    Rng rng(request.seed);
    if (const auto skill = parse_opening_skill(request.skill)) {
      if (request.from) return std::nullopt;
      return opening_drill(OpeningTask::make(*skill, rng));
    }
    const std::optional<Tactic> tactic = parse_skill(request.skill);
    if (!tactic) return api::unknown_skill(Game::kName, request.skill);
    if (!request.from) return drill_at(make_drill(engine(), *tactic, rng), *tactic);
    const auto state = api::position_of<Game>(*request.from);
    if (!state) return pass_on(state);
    return drill_from(engine(), *tactic, *state, rng).transform([&](const DrillStart& start) {
      return drill_at(start, *tactic);
    });
  }

  Result<api::Judgement> judge(const api::JudgeRequest& request) override {
    constexpr EnumArray<Exercise::Fault, std::string_view, 5> kFaults{
        {"loses", "no_threat", "not_a_four", "no_three", "stopped"}};
    if (const auto skill = parse_opening_skill(request.skill))
      return judge_opening(*skill, request);
    const std::optional<Tactic> tactic = parse_skill(request.skill);
    if (!tactic) return api::unknown_skill(Game::kName, request.skill);
    api::GameRequest game = request.now();
    game.moves.push_back(request.move);
    const auto states = api::states_of<Game>(game);
    if (!states) return pass_on(states);
    const State& start = (*states)[request.position.moves.size()];
    const Size size = start.board.size();
    const auto stones = std::span(states->back().moves).subspan(start.moves.size());
    auto exercise = Exercise::pose(engine(), *tactic, engine().position(start));
    if (!exercise || stones.size() % 2 == 0) return api::not_a_drill(request.skill);
    for (std::size_t made = 0; made + 1 < stones.size(); made += 2) {
      exercise->play(stones[made], stones[made + 1]);
    }

    const auto [ruling, fault, line] = exercise->judge(stones.back());
    api::Judgement judgement{.ruling = ruling, .details = {{"line", to_text(line, size)}}};
    if (fault) judgement.fault = kFaults[*fault];
    if (ruling == Ruling::kRight) {
      judgement.reply = to_text(line.front(), size);
      exercise->play(stones.back(), line.front());
      judgement.answers = to_text(exercise->answers(), size);
    }
    return judgement;
  }

 private:
  api::Drill drill_at(const DrillStart& start, Tactic tactic) {
    constexpr EnumArray<Exercise::Goal, const char*, 4> kGoals{
        {"win", "win_by_fours", "hold", "three"}};
    const Size size = start.setup.size();
    const State state = play_stones(start.setup, start.stones).value();
    Exercise exercise = Exercise::pose(engine(), tactic, engine().position(state)).value();
    const std::vector<Point> answers = exercise.answers();
    const Hint worked = exercise.worked_answer(answers);
    Json details = reason_json(worked.reason, worked.area, size);
    details["move"] = to_text(worked.move, size);
    details["goal"] = kGoals[exercise.goal()];
    details["win_in"] = exercise.moves();
    details["color"] = name_of(state.to_move);
    return {{to_text(start.setup), to_text(start.stones, size)},
            to_text(answers, size),
            std::move(details)};
  }

  // Its own, since making a drill clears the prover's table.
  Engine& engine() {
    if (!engine_) engine_.emplace(2 * Engine::kMegabyte);
    return *engine_;
  }

  std::optional<Engine> engine_;
};

}  // namespace
}  // namespace quadrille::omok

void quadrille::api::add_omok_trainer(Context& context) {
  context.add_trainer(omok::Game::kName, std::make_shared<omok::OmokTrainer>());
}
