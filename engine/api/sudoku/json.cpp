#include "api/sudoku/json.h"

namespace quadrille::sudoku {

void to_json(Json& json, const CellSet& cells) {
  json = Json::array();
  for (const Cell cell : cells) json.push_back(to_text(cell));
}

void to_json(Json& json, const DigitSet& digits) {
  json = Json::array();
  for (const Digit digit : digits) json.push_back(value_of(digit));
}

Json describe(const Board& givens, const SolveResult& result) {
  const bool solvable = result.solutions != Solutions::kNone;
  Json json;
  json["puzzle"] = to_text(givens);
  json["status"] = to_text(result.solutions);
  json["solution"] = solvable ? Json(to_text(result.solution)) : Json();
  json["conflicts"] = solvable ? CellSet() : conflicts(givens);
  return json;
}

}  // namespace quadrille::sudoku
