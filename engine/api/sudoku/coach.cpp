#include "api/sudoku/coach.h"

#include <memory>
#include <span>
#include <utility>
#include <variant>

#include "api/context.h"
#include "api/sudoku/solutions.h"
#include "api/sudoku/steps.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/coach/hint.h"
#include "sudoku/coach/skills.h"
#include "sudoku/coach/walkthrough.h"
#include "sudoku/generate/example.h"
#include "sudoku/rules/game.h"

namespace quadrille::api {
namespace {

using namespace sudoku;

struct PuzzleRequest {
  std::string puzzle;

  void read(const Params& params) { params.required("puzzle", puzzle); }
};

std::string_view kind_of(const Mistake& mistake) {
  return mistake.kind == Mistake::Kind::kWrongEntry ? "wrong_entry" : "wrong_note";
}

Result<Json> techniques_call(EmptyRequest /*request*/) {
  const auto lesson_json = [](Technique technique) -> Json {
    return {{"key", key_of(technique)}, {"practice", key_of(practice_for(technique))}};
  };
  return Json{{"techniques", list_of(lessons(), lesson_json)}};
}

Json walkthrough_json(const Walkthrough& walkthrough) {
  Json steps = Json::array();
  // A page shows only their number until the end, and there may be a thousand.
  for (const Deduction& deduction :
       walkthrough.is_done() ? std::span(walkthrough.deductions()) : std::span<const Deduction>()) {
    steps.emplace_back(reason_json(deduction))["move"] = to_text(move_for(deduction.step));
  }
  return {{"count", walkthrough.deductions().size()},
          {"steps", std::move(steps)},
          {"solved", walkthrough.position().solved()}};
}

Result<Work<Json>> explain_task(const PuzzleRequest& request) {
  const auto setup = sudoku::Game::parse_setup(request.puzzle);
  if (!setup) return pass_on(setup);
  const auto problem = pose(*setup, {}, kSearchNodesForACall);
  if (!problem) return pass_on(problem);
  const auto task = std::make_shared<Walkthrough>(*problem);
  return Work<Json>{task, [task] { return walkthrough_json(*task); }};
}

struct ExampleRequest {
  std::string technique;
  std::uint64_t seed = 0;
  int attempts = kQuickAttempts;

  void read(const Params& params) {
    params.required("technique", technique);
    params.required("seed", seed);
    params.optional("attempts", attempts);
  }
};

Result<Json> example_call(const ExampleRequest& request) {
  const auto technique = choice_of<Technique>("technique", request.technique, practice_keys());
  if (!technique) return pass_on(technique);
  Rng rng(request.seed);
  Example example = example_of(*technique, rng, request.attempts);
  example.steps.pop_back();
  const auto move_text = [](const Step& step) { return to_text(move_for(step)); };
  return Json{{"puzzle", to_text(example.puzzle)}, {"moves", list_of(example.steps, move_text)}};
}

struct ReplyToHint {
  const Geometry& geometry;

  HintReply operator()(const Deduction& deduction) const {
    return {.skill = key_of(practice_for(deduction.step.technique)),
            .moves = {to_text(move_for(deduction.step))},
            .details = with_details({{"kind", "step"}}, reason_json(deduction))};
  }
  HintReply operator()(const Mistake& mistake) const {
    return {.moves = {to_text(move_for(mistake))},
            .details = {{"kind", kind_of(mistake)},
                        {"cell", to_text(mistake.candidate.cell)},
                        {"digit", value_of(mistake.candidate.digit)},
                        {"look", look_json(where_to_look(mistake.candidate.cell, geometry))}}};
  }
  HintReply operator()(Solved /*solved*/) const { return {.details = {{"kind", "solved"}}}; }
  HintReply operator()(BeyondTechniques /*beyond*/) const {
    return {.details = {{"kind", "beyond_techniques"}}};
  }
  HintReply operator()(Solutions solutions) const {
    return {
        .details = {{"kind", solutions == Solutions::kNone ? "no_solution" : "several_solutions"}}};
  }
};

DetailedFinding finding_of(const ReviewedMove& reviewed) {
  Finding finding{.move = reviewed.move, .kind = "pause"};
  Json details{{"cell", nullptr}, {"digit", nullptr}, {"pause_ms", reviewed.pause_ms},
               {"step", nullptr}, {"board", nullptr}, {"candidates", nullptr}};
  if (reviewed.mistake) {
    finding.kind = kind_of(*reviewed.mistake);
    details["cell"] = to_text(reviewed.mistake->candidate.cell);
    details["digit"] = value_of(reviewed.mistake->candidate.digit);
  }
  if (reviewed.missed) {
    const Step& step = reviewed.missed->step;
    finding.skill = key_of(practice_for(step.technique));
    finding.better = to_text(move_for(step));
    details = with_details(std::move(details), reason_json(*reviewed.missed));
  }
  return {std::move(finding), std::move(details)};
}

class SudokuCoach final : public Coach {
 public:
  explicit SudokuCoach(std::shared_ptr<LastSolution> last_solution)
      : last_solution_(std::move(last_solution)) {}

  [[nodiscard]] std::vector<Skill> skills() const override { return sudoku::skills(); }

  Result<Work<HintReply>> hint(const CoachRequest& request) override {
    const auto state = position_of<sudoku::Game>(request.game);
    if (!state) return pass_on(state);
    const Result<SolveResult>& of_givens = last_solution_->of(request.game.setup, state->setup());
    if (!of_givens) return pass_on(of_givens);
    return finished(std::visit(ReplyToHint{state->geometry()}, sudoku::hint(*state, *of_givens)));
  }

  Result<Work<ReviewReply>> review(const CoachRequest& request) override {
    const auto states = states_of<sudoku::Game>(request.game);
    if (!states) return pass_on(states);
    const SolveResult of_givens =
        last_solution_->of(request.game.setup, states->front().setup()).value_or(SolveResult{});
    ReviewReply reply{.complete = of_givens.solutions == Solutions::kUnique};
    for (const ReviewedMove& reviewed : sudoku::review(*states, request.times, of_givens)) {
      reply.findings.push_back(finding_of(reviewed));
    }
    return finished(std::move(reply));
  }

 private:
  std::shared_ptr<LastSolution> last_solution_;
};

}  // namespace

void add_sudoku_coach(Context& context, const std::shared_ptr<LastSolution>& last_solution) {
  context.add_coach(sudoku::Game::kName, std::make_shared<SudokuCoach>(last_solution));
  context.add_call<EmptyRequest>("sudoku.techniques", techniques_call);
  context.add_task<PuzzleRequest>("sudoku.explain", explain_task);
  context.add_call<ExampleRequest>("sudoku.example", example_call);
}

}  // namespace quadrille::api
