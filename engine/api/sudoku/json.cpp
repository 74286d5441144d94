#include "api/sudoku/json.h"

#include "sudoku/rules/clashes.h"

namespace quadrille::sudoku {

void to_json(Json& json, Cell cell) { json = to_text(cell); }

void to_json(Json& json, const CellSet& cells) {
  json = Json::array();
  for (const Cell cell : cells) json.push_back(to_text(cell));
}

void to_json(Json& json, const DigitSet& digits) {
  json = Json::array();
  for (const Digit digit : digits) json.push_back(value_of(digit));
}

void to_json(Json& json, const Clue& clue) {
  json = {{"rule", clue.rule->key},
          {"cells", clue.cells},
          {"values", clue.values},
          {"partners", clue.partners},
          {"outside", clue.outside ? Json(*clue.outside) : Json()}};
}

Json describe(const Setup& setup, const SolveResult& result) {
  const Ruleset& rules = *setup.rules;
  const bool solvable = result.solutions != Solutions::kNone;
  Json json;
  json["puzzle"] = to_text(setup.givens, rules);
  json["status"] = to_text(result.solutions);
  json["solution"] = solvable ? Json(to_text(result.solution, rules)) : Json();
  json["conflicts"] = solvable ? CellSet() : conflicts(rules, setup.givens);
  return json;
}

Json layout_json(const Setup& setup, std::string_view kind) {
  const Design& design = setup.rules->design();
  const Geometry& geometry = setup.rules->geometry();
  Json houses = Json::object();
  for (const House house : geometry.houses()) houses[to_text(house)] = geometry.cells_of(house);
  Json peers = Json::object();
  for (const Cell cell : geometry.cells()) {
    const CellSet others = geometry.peers_of(cell) - geometry.cells_of(geometry.houses_of(cell));
    if (!others.empty()) peers[to_text(cell)] = others;
  }
  Json drawings = Json::array();
  for (const auto& [shape, cells, text, ink, fill, width, height, angle, repeats_a_clue] :
       design.drawings) {
    if (repeats_a_clue) continue;
    drawings.push_back({{"shape", shape},
                        {"cells", cells},
                        {"text", text},
                        {"ink", ink},
                        {"fill", fill},
                        {"width", width},
                        {"height", height},
                        {"angle", angle}});
  }
  return {{"side", design.side},
          {"kind", kind},
          {"givens", to_text(setup.givens, *setup.rules)},
          {"houses", std::move(houses)},
          {"has_plain_boxes", design.has_plain_boxes()},
          {"other_peers", std::move(peers)},
          {"clues", design.clues},
          {"drawings", std::move(drawings)},
          {"title", design.title},
          {"author", design.author},
          {"prose", design.prose},
          {"is_unchecked", design.is_unchecked}};
}

}  // namespace quadrille::sudoku
