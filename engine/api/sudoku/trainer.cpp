#include <array>
#include <memory>
#include <utility>

#include "api/context.h"
#include "api/sudoku/coach.h"
#include "api/sudoku/steps.h"
#include "sudoku/coach/exercise.h"
#include "sudoku/generate/drills.h"

namespace quadrille::sudoku {
namespace {

std::vector<std::string> answer_texts(const Exercise& exercise, const State& now) {
  std::vector<std::string> texts;
  for (const Entry entry : exercise.answers(now)) texts.push_back(to_text(move_for(entry)));
  return texts;
}

api::Drill drill_at(const DrillStart& start, Subject subject) {
  api::GameRequest game{.setup = Game::format_setup(start.setup)};
  if (!start.lead.empty()) game.moves = {to_text(start.lead)};
  const State state = api::position_of<Game>(game).value();
  const Exercise exercise(subject, state);
  const std::optional<Deduction> worked = exercise.worked_step();
  return {std::move(game),
          answer_texts(exercise, state),
          {{"reason", worked ? api::reason_json(*worked) : Json()}}};
}

class SudokuTrainer final : public api::Trainer {
 public:
  Result<std::optional<api::Drill>> drill(const api::DrillRequest& request) override {
    const std::optional<Subject> subject = parse_subject(request.skill);
    if (!subject) return api::unknown_skill(Game::kName, request.skill);
    Rng rng(request.seed);
    if (!request.from) return drill_at(make_drill(*subject, rng), *subject);
    const auto state = api::position_of<Game>(*request.from);
    if (!state) return pass_on(state);
    return drill_from(*subject, *state, rng).transform([&](const DrillStart& start) {
      return drill_at(start, *subject);
    });
  }

  Result<api::Judgement> judge(const api::JudgeRequest& request) override {
    constexpr auto kFaults = std::to_array<std::string_view>(
        {"clash", "wrong_digit", "needed_note", "other_way", "other_cell"});
    const std::optional<Subject> subject = parse_subject(request.skill);
    if (!subject) return api::unknown_skill(Game::kName, request.skill);
    api::GameRequest game = request.now();
    game.moves.push_back(request.move);
    const auto states = api::states_of<Game>(game);
    if (!states) return pass_on(states);

    const Exercise exercise(*subject, (*states)[request.position.moves.size()]);
    const auto [ruling, fault, candidate, blocker] =
        exercise.judge((*states)[states->size() - 2], states->back());
    api::Judgement judgement{.ruling = ruling, .details = {{"slip", nullptr}}};
    if (!fault) {
      judgement.answers = answer_texts(exercise, states->back());
      return judgement;
    }
    judgement.fault = kFaults.at(std::to_underlying(*fault));
    judgement.details["slip"] = {{"cell", to_text(candidate.cell)},
                                 {"digit", value_of(candidate.digit)},
                                 {"blocker", blocker ? Json(to_text(*blocker)) : Json()}};
    return judgement;
  }
};

}  // namespace
}  // namespace quadrille::sudoku

void quadrille::api::add_sudoku_trainer(Context& context) {
  context.add_trainer(sudoku::Game::kName, std::make_shared<sudoku::SudokuTrainer>());
}
