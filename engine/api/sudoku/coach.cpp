#include "api/sudoku/coach.h"

#include <algorithm>
#include <span>
#include <utility>
#include <variant>

#include "api/context.h"
#include "api/sudoku/json.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/coach/hint.h"
#include "sudoku/generate/example.h"
#include "sudoku/generate/generator.h"
#include "sudoku/rules/game.h"

namespace quadrille::api {
namespace {

using namespace sudoku;

constexpr int kTechniqueAttempts = 100;

// The enumerator that a parameter names.
template <class Enum>
Result<Enum> choice_of(const Json& params, const char* key,
                       std::span<const std::string_view> names) {
  const auto name = params.at(key).get<std::string>();
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  return fail("sudoku.unknown_choice", "there is no {what} '{name}'",
              {{"what", key}, {"name", name}});
}

Result<Technique> lesson_of(const Json& params) {
  return choice_of<Technique>(params, "technique", lesson_keys());
}

Result<State> puzzle_of(const Json& params) {
  return sudoku::Game::parse_setup(params.at("puzzle").get<std::string>())
      .transform(sudoku::Game::start);
}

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

Json look_json(const Look& look) {
  return {{"houses", names_json(look.houses)},
          {"cells", look.cells},
          {"digit", look.digit ? Json(value_of(*look.digit)) : Json()}};
}

// A step as the page draws it, which takes more than the command line prints.
Json drawn_step_json(const Step& step, const Position& position) {
  Json json = step_json(step);
  json["ruled_out"] = list_of(ruled_out(step, position), [](RuledOut other) -> Json {
    return {{"cell", to_text(other.cell)},
            {"blocker", other.blocker ? Json(to_text(*other.blocker)) : Json()}};
  });
  return json;
}

Json mistake_json(const Mistake& mistake) {
  return {{"kind", mistake.kind == Mistake::Kind::kWrongEntry ? "wrong_entry" : "wrong_note"},
          {"cell", to_text(mistake.candidate.cell)},
          {"digit", value_of(mistake.candidate.digit)}};
}

Result<Json> techniques_call(const Json& /*params*/) {
  const auto lesson_json = [](Technique technique) -> Json {
    return {{"key", key_of(technique)}, {"grade", key_of(grade_of(technique))}};
  };
  return Json{{"techniques", list_of(lessons(), lesson_json)}};
}

Result<Json> generate_call(const Json& params) {
  const auto symmetry = params.contains("symmetry")
                            ? choice_of<Symmetry>(params, "symmetry", kSymmetryNames)
                            : Symmetry::kRotational;
  if (!symmetry) return pass_on(symmetry);
  Rng rng = rng_of(params);
  const auto make = [&](auto goal, Budget by_default) -> Json {
    const Budget budget =
        params.contains("attempts") ? Budget::nodes(params.at("attempts").get<int>()) : by_default;
    const auto made = generate(goal, *symmetry, rng, budget);
    return made ? rated_json(made->givens, made->difficulty) : Json{{"puzzle", nullptr}};
  };
  if (params.contains("technique")) {
    return lesson_of(params).transform(
        [&](Technique technique) { return make(technique, Budget::nodes(kTechniqueAttempts)); });
  }
  const auto grade =
      params.contains("grade") ? choice_of<Grade>(params, "grade", kGradeNames) : Grade::kMedium;
  return grade.transform([&](Grade goal) { return make(goal, Budget::unlimited()); });
}

Result<Json> rate_call(const Json& params) {
  const auto state = puzzle_of(params);
  if (!state) return pass_on(state);
  const Solutions solutions = solve(state->givens).solutions;
  Json reply{{"rating", nullptr}, {"grade", nullptr}, {"hardest", nullptr}, {"estimate", false}};
  if (solutions == Solutions::kUnique) {
    reply = rated_json(state->givens, rate(state->givens, Effort::kQuick));
    reply.erase("puzzle");
  }
  reply["solutions"] = to_text(solutions);
  reply["conflicts"] = conflicts(state->givens);
  return reply;
}

struct HintJson {
  Json operator()(const Deduction& deduction) const {
    return {{"kind", "step"},
            {"step", drawn_step_json(deduction.step, deduction.position)},
            {"candidates", names_json(deduction.position.marks())},
            {"move", to_text(move_for(deduction.step))}};
  }
  Json operator()(const Mistake& mistake) const {
    Json json = mistake_json(mistake);
    json["look"] = look_json(where_to_look(mistake.candidate.cell));
    json["move"] = to_text(move_for(mistake));
    return json;
  }
  Json operator()(Solved /*solved*/) const { return {{"kind", "solved"}}; }
  Json operator()(Solutions solutions) const {
    return {{"kind", solutions == Solutions::kNone ? "no_solution" : "several_solutions"}};
  }
};

Result<Json> hint_call(const Json& params) {
  const auto state = position_of<sudoku::Game>(params);
  if (!state) return pass_on(state);
  return std::visit(HintJson{}, hint(*state));
}

// A `piecemeal` call stops after each slow step. The next goes on from the `moves` of those so far.
Result<Json> explain_call(const Json& params) {
  const auto moves = params.value("moves", std::vector<std::string>{});
  auto problem =
      puzzle_of(params)
          .and_then([&](const State& start) { return replay<sudoku::Game>(start, moves); })
          .and_then([](const State& state) { return pose(state.digits, state.center); });
  if (!problem) return pass_on(problem);
  Position& position = problem->position;
  Json steps = Json::array();
  while (const auto step = next_step(position, problem->syllabus)) {
    Json& json = steps.emplace_back(drawn_step_json(*step, position));
    json["board"] = to_text(position.board());
    json["candidates"] = names_json(position.marks());
    json["move"] = to_text(move_for(*step));
    apply(*step, position);
    if (step->technique == Technique::kNestedForcingChain && params.value("piecemeal", false))
      break;
  }
  return Json{{"steps", std::move(steps)}, {"more", !position.solved()}};
}

Json remark_json(const Remark& remark) {
  Json json = remark.mistake ? mistake_json(*remark.mistake)
                             : Json{{"kind", "pause"}, {"cell", nullptr}, {"digit", nullptr}};
  json["index"] = remark.move;
  json["pause_ms"] = remark.pause_ms;
  json["step"] =
      remark.missed ? drawn_step_json(remark.missed->step, remark.missed->position) : Json();
  json["candidates"] = remark.missed ? names_json(remark.missed->position.marks()) : Json();
  return json;
}

Result<Json> review_call(const Json& params) {
  const auto setup = sudoku::Game::parse_setup(params.at("setup").get<std::string>());
  if (!setup) return pass_on(setup);
  std::vector<State> states{sudoku::Game::start(*setup)};
  for (const std::string& move : params.at("moves").get<std::vector<std::string>>()) {
    const auto next = play<sudoku::Game>(states.back(), move);
    if (!next) return at_move(static_cast<int>(states.size()), next.error());
    states.push_back(*next);
  }
  const auto times = params.at("times").get<std::vector<std::int64_t>>();
  return Json{{"marks", list_of(review(states, times), remark_json)}};
}

Result<Json> example_call(const Json& params) {
  const auto technique = lesson_of(params);
  if (!technique) return pass_on(technique);
  Rng rng = rng_of(params);
  const Example example = example_of(*technique, rng, params.value("attempts", kQuickAttempts));
  Position position(example.puzzle);
  Json moves = Json::array();
  for (const Step& step : std::span(example.steps).first(example.steps.size() - 1)) {
    moves.push_back(to_text(move_for(step)));
    apply(step, position);
  }
  return Json{{"puzzle", to_text(example.puzzle)},
              {"board", to_text(position.board())},
              {"candidates", names_json(position.marks())},
              {"step", drawn_step_json(example.steps.back(), position)},
              {"moves", std::move(moves)}};
}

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

Json rated_json(const Board& puzzle, Difficulty difficulty) {
  return {{"puzzle", to_text(puzzle)},
          {"rating", difficulty.rating.value()},
          {"grade", key_of(difficulty.grade())},
          {"hardest", key_of(difficulty.hardest)},
          {"estimate", difficulty.is_estimate()}};
}

void add_sudoku_coach(Context& context) {
  context.add_call("sudoku.techniques", techniques_call);
  context.add_call("sudoku.generate", generate_call);
  context.add_call("sudoku.rate", rate_call);
  context.add_call("sudoku.hint", hint_call);
  context.add_call("sudoku.explain", explain_call);
  context.add_call("sudoku.review", review_call);
  context.add_call("sudoku.example", example_call);
}

}  // namespace quadrille::api
