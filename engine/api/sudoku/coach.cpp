#include "api/sudoku/coach.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <variant>

#include "api/context.h"
#include "api/sudoku/json.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/coach/hint.h"
#include "sudoku/coach/skills.h"
#include "sudoku/coach/walkthrough.h"
#include "sudoku/generate/example.h"
#include "sudoku/generate/generator.h"
#include "sudoku/rules/game.h"

namespace quadrille::api {
namespace {

using namespace sudoku;

constexpr int kTechniqueAttempts = 100;

// The enumerator that a parameter names.
template <class Enum>
Result<Enum> choice_of(const char* key, std::string_view name,
                       std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  return fail("sudoku.unknown_choice", "there is no {what} '{name}'",
              {{"what", key}, {"name", name}});
}

struct PuzzleRequest {
  std::string puzzle;

  void read(const Params& params) { params.required("puzzle", puzzle); }
};

Json list_of(const auto& items, const auto& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json names_json(const auto& items) {
  return list_of(items, [](auto item) { return to_text(item); });
}

Json candidate_json(Candidate candidate) {
  return Json::array({to_text(candidate.cell), value_of(candidate.digit)});
}

Json mark_json(const Mark& mark) {
  return {{"role", key_of(mark.role)}, {"cells", mark.cells}, {"digits", mark.digits}};
}

Json node_json(const Node& node) {
  return {{"cells", node.cells},
          {"digit", value_of(node.digit)},
          {"on", node.on},
          {"cause", key_of(node.cause)},
          {"house", node.house ? Json(to_text(*node.house)) : Json()},
          {"from", node.from},
          {"branch", node.branch},
          {"depth", node.depth}};
}

Json look_json(const HintArea& look) {
  return {{"houses", names_json(look.houses)},
          {"cells", look.cells},
          {"digit", look.digit ? Json(value_of(*look.digit)) : Json()}};
}

std::string_view kind_of(const Mistake& mistake) {
  return mistake.kind == Mistake::Kind::kWrongEntry ? "wrong_entry" : "wrong_note";
}

Result<Json> techniques_call(EmptyRequest /*request*/) {
  const auto lesson_json = [](Technique technique) -> Json {
    return {{"key", key_of(technique)}, {"practice", key_of(practice_for(technique))}};
  };
  return Json{{"techniques", list_of(lessons(), lesson_json)}};
}

struct GenerateRequest {
  std::uint64_t seed = 0;
  std::string grade = "medium";
  std::optional<std::string> technique;
  std::string symmetry = "rotational";
  std::optional<int> attempts;

  void read(const Params& params) {
    params.required("seed", seed);
    params.optional("grade", grade);
    params.optional("technique", technique);
    params.optional("symmetry", symmetry);
    params.optional("attempts", attempts);
  }
};

Result<Json> generate_call(const GenerateRequest& request) {
  const auto symmetry = choice_of<Symmetry>("symmetry", request.symmetry, kSymmetryNames);
  if (!symmetry) return pass_on(symmetry);
  Rng rng(request.seed);
  const auto make = [&](auto goal, Budget by_default) -> Json {
    const Budget budget = request.attempts ? Budget::nodes(*request.attempts) : by_default;
    const auto made = generate(goal, *symmetry, rng, budget);
    return made ? rated_json(made->givens, made->difficulty) : Json{{"puzzle", nullptr}};
  };
  if (request.technique) {
    const auto goal = choice_of<Technique>("technique", *request.technique, practice_keys());
    return goal.transform(
        [&](Technique technique) { return make(technique, Budget::nodes(kTechniqueAttempts)); });
  }
  return choice_of<Level>("grade", request.grade, kLevelNames).transform([&](Level goal) {
    return make(goal, Budget::unlimited());
  });
}

Result<Json> rate_call(const PuzzleRequest& request) {
  const auto givens = sudoku::Game::parse_setup(request.puzzle);
  if (!givens) return pass_on(givens);
  const Solutions solutions = solve(*givens).solutions;
  Json reply{{"rating", nullptr}, {"grade", nullptr}, {"hardest", nullptr}, {"estimate", false}};
  if (solutions == Solutions::kUnique) {
    reply = rated_json(*givens, rate(*givens, Effort::kQuick));
    reply.erase("puzzle");
  }
  reply["solutions"] = to_text(solutions);
  reply["conflicts"] = conflicts(*givens);
  return reply;
}

Json walkthrough_json(const Walkthrough& walkthrough) {
  Json steps = Json::array();
  for (const auto& [position, step] : walkthrough.deductions()) {
    Json& json = steps.emplace_back(drawn_step_json(step, position));
    json["board"] = to_text(position.board());
    json["candidates"] = names_json(position.marks());
    json["move"] = to_text(move_for(step));
  }
  return {{"steps", std::move(steps)}};
}

Result<Work<Json>> explain_task(const PuzzleRequest& request) {
  const auto givens = sudoku::Game::parse_setup(request.puzzle);
  if (!givens) return pass_on(givens);
  const auto problem = pose(*givens);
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
                        {"look", look_json(where_to_look(mistake.candidate.cell))}}};
  }
  HintReply operator()(Solved /*solved*/) const { return {.details = {{"kind", "solved"}}}; }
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
  [[nodiscard]] std::vector<Skill> skills() const override { return sudoku::skills(); }

  Result<Work<HintReply>> hint(const CoachRequest& request) override {
    const auto state = position_of<sudoku::Game>(request.game);
    if (!state) return pass_on(state);
    return finished(std::visit(ReplyToHint{}, sudoku::hint(*state)));
  }

  Result<Work<ReviewReply>> review(const CoachRequest& request) override {
    const auto states = states_of<sudoku::Game>(request.game);
    if (!states) return pass_on(states);
    ReviewReply reply{.complete = solve(states->front().givens).solutions == Solutions::kUnique};
    for (const ReviewedMove& reviewed : sudoku::review(*states, request.times)) {
      reply.findings.push_back(finding_of(reviewed));
    }
    return finished(std::move(reply));
  }
};

}  // namespace

Json step_json(const Step& step) {
  const bool plain = step.variant == Variant::kNone;
  return {{"technique", key_of(step.technique)},
          {"variant", plain ? Json() : Json(key_of(step.variant))},
          {"place", list_of(step.place, candidate_json)},
          {"remove", list_of(step.remove, candidate_json)},
          {"digits", step.digits},
          {"base", names_json(step.base)},
          {"cover", names_json(step.cover)},
          {"marks", list_of(step.marks, mark_json)},
          {"chain", list_of(step.chain, node_json)},
          {"look", look_json(where_to_look(step))}};
}

Json drawn_step_json(const Step& step, const Position& position) {
  Json json = step_json(step);
  json["ruled_out"] = list_of(ruled_out(step, position), [](RuledOut other) -> Json {
    return {{"cell", to_text(other.cell)},
            {"blocker", other.blocker ? Json(to_text(*other.blocker)) : Json()}};
  });
  return json;
}

Json reason_json(const Deduction& deduction) {
  const auto& [position, step] = deduction;
  return {{"step", drawn_step_json(step, position)},
          {"board", to_text(position.board())},
          {"candidates", names_json(position.marks())}};
}

Json rated_json(const Board& puzzle, Difficulty difficulty) {
  return {{"puzzle", to_text(puzzle)},
          {"rating", difficulty.rating.value()},
          {"grade", key_of(difficulty.grade())},
          {"hardest", key_of(difficulty.hardest)},
          {"estimate", difficulty.is_estimate()}};
}

void add_sudoku_coach(Context& context) {
  context.add_coach(sudoku::Game::kName, std::make_shared<SudokuCoach>());
  context.add_call<EmptyRequest>("sudoku.techniques", techniques_call);
  context.add_call<GenerateRequest>("sudoku.generate", generate_call);
  context.add_call<PuzzleRequest>("sudoku.rate", rate_call);
  context.add_task<PuzzleRequest>("sudoku.explain", explain_task);
  context.add_call<ExampleRequest>("sudoku.example", example_call);
}

}  // namespace quadrille::api
