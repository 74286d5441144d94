#include <array>
#include <memory>
#include <utility>

#include "api/mines/coach.h"
#include "api/mines/json.h"
#include "mines/coach/exercise.h"
#include "mines/generate/drills.h"

namespace quadrille::mines {
namespace {

api::Drill drill_at(const DrillStart& start, Technique technique) {
  api::GameRequest game{format_setup(start.setup), to_text(start.moves)};
  const State state = api::position_of<Game>(game).value();
  const Exercise exercise(technique, state.seen);
  const bool is_guess = technique == Technique::kGuess;
  return {std::move(game),
          to_text(exercise.answers(state)),
          {{"step", is_guess ? Json() : Json(exercise.steps().front())},
           {"guess", is_guess ? Json(safest_guesses(state.seen).front()) : Json()}}};
}

class MinesTrainer final : public api::Trainer {
 public:
  Result<std::optional<api::Drill>> drill(const api::DrillRequest& request) override {
    const std::optional<Technique> technique = parse_technique(request.skill);
    if (!technique) return api::unknown_skill(Game::kName, request.skill);
    Rng rng(request.seed);
    if (!request.from) return drill_at(make_drill(*technique, rng), *technique);
    const auto state = api::position_of<Game>(*request.from);
    if (!state) return pass_on(state);
    return drill_from(*technique, *state, rng).transform([&](const DrillStart& start) {
      return drill_at(start, *technique);
    });
  }

  Result<api::Judgement> judge(const api::JudgeRequest& request) override {
    constexpr auto kFaults =
        std::to_array<std::string_view>({"mine", "safe", "unproven", "riskier", "no_chord"});
    const std::optional<Technique> technique = parse_technique(request.skill);
    if (!technique) return api::unknown_skill(Game::kName, request.skill);
    api::GameRequest game = request.now();
    game.moves.push_back(request.move);
    const auto states = api::states_of<Game>(game);
    if (!states) return pass_on(states);

    const State& before = (*states)[states->size() - 2];
    const Exercise exercise(*technique, (*states)[request.position.moves.size()].seen);
    const auto [ruling, fault, risk] =
        exercise.judge(before, Game::parse_move(before, request.move).value());
    api::Judgement judgement{.ruling = ruling, .details = {{"slip", fault ? Json(risk) : Json()}}};
    if (fault) judgement.fault = kFaults.at(std::to_underlying(*fault));
    if (ruling == Ruling::kRight) judgement.answers = to_text(exercise.answers(states->back()));
    return judgement;
  }
};

}  // namespace
}  // namespace quadrille::mines

void quadrille::api::add_mines_trainer(Context& context) {
  context.add_trainer(mines::Game::kName, std::make_shared<mines::MinesTrainer>());
}
