#include "api/sudoku/steps.h"

#include <utility>

#include "api/sudoku/json.h"
#include "sudoku/coach/sums.h"

namespace quadrille::api {
namespace {

using namespace sudoku;

Json names_json(const auto& items) {
  return list_of(items, [](auto item) { return to_text(item); });
}

Json candidate_json(Candidate candidate) {
  return Json::array({to_text(candidate.cell), value_of(candidate.digit)});
}

Json mark_json(const Mark& mark) {
  return {{"role", key_of(mark.role)}, {"cells", mark.cells}, {"digits", mark.digits}};
}

// With what is left of its sum, if it is one.
Json condition_json(const Condition& condition, const Position& position) {
  const std::vector<Clue>& clues = position.rules().design().clues;
  Json json{{"clue", condition.clue ? Json(clues[*condition.clue]) : Json()},
            {"cells", condition.constraint->area()},
            {"houses", names_json(condition.houses)},
            {"boxes", names_json(condition.boxes)},
            {"sums", list_of(condition.sums, [&](std::size_t clue) { return clues[clue]; })},
            {"rest", nullptr}};
  if (const Equation* equation = condition.constraint->equation()) {
    const Equation rest = rest_of(*equation, position.board());
    const auto combinations = combinations_for(rest, position.marks(), position.geometry());
    json["rest"] = {{"terms", list_of(rest.terms,
                                      [](Term term) {
                                        return Json::array({to_text(term.cell), term.weight});
                                      })},
                    {"total", rest.total},
                    {"combinations", combinations ? Json(*combinations) : Json()}};
  }
  return json;
}

Json node_json(const Node& node, const Position& position) {
  Json json{{"cells", node.cells},
            {"digit", value_of(node.digit)},
            {"on", node.on},
            {"cause", key_of(node.cause)},
            {"house", node.house ? Json(to_text(*node.house)) : Json()},
            {"from", node.from},
            {"branch", node.branch},
            {"depth", node.depth}};
  if (node.condition != nullptr) json["condition"] = condition_json(*node.condition, position);
  return json;
}

}  // namespace

Json look_json(const HintArea& look) {
  return {{"houses", names_json(look.houses)},
          {"cells", look.cells},
          {"digit", look.digit ? Json(value_of(*look.digit)) : Json()}};
}

Json step_json(const Step& step, const Position& position) {
  const bool plain = step.variant == Variant::kNone;
  Json json{
      {"technique", key_of(step.technique)},
      {"variant", plain ? Json() : Json(key_of(step.variant))},
      {"place", list_of(step.place, candidate_json)},
      {"remove", list_of(step.remove, candidate_json)},
      {"digits", step.digits},
      {"base", names_json(step.base)},
      {"cover", names_json(step.cover)},
      {"marks", list_of(step.marks, mark_json)},
      {"chain", list_of(step.chain, [&](const Node& node) { return node_json(node, position); })},
      {"look", look_json(where_to_look(step, position.geometry()))}};
  if (step.condition != nullptr) json["condition"] = condition_json(*step.condition, position);
  return json;
}

Json reason_json(const Deduction& deduction) {
  const auto& [position, step] = deduction;
  Json drawn = step_json(step, position);
  drawn["ruled_out"] = list_of(ruled_out(step, position), [](RuledOut other) -> Json {
    return {{"cell", to_text(other.cell)},
            {"blocker", other.blocker ? Json(to_text(*other.blocker)) : Json()}};
  });
  return {{"step", std::move(drawn)},
          {"board", to_text(position.board(), position.rules())},
          {"candidates", list_of(position.geometry().cells(),
                                 [&](Cell cell) { return to_text(deduction.position.at(cell)); })}};
}

}  // namespace quadrille::api
