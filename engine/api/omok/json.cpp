#include "api/omok/json.h"

#include <cmath>

#include "omok/rules/notation.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

void to_json(Json& json, const Cell& cell) {
  const Color color = cell.stone == Stone::kBlack ? Color::kBlack : Color::kWhite;
  json = {{"stone", cell.stone == Stone::kEmpty ? Json() : Json(name_of(color))},
          {"number", cell.number},
          {"last", cell.last},
          {"winning", cell.winning},
          {"forbidden", name_or_null(cell.forbidden)}};
}

void to_json(Json& json, const Summary& summary) {
  constexpr EnumArray<Opening::Phase, const char*, 11> kPhases{
      {"place-three", "first-choice", "place-two", "last-choice", "place", "swap", "branch",
       "declare", "offer", "pick", "play"}};
  const Size size = square(summary.side);
  json = {{"size", summary.side},
          {"rule", name_of(summary.rule)},
          {"to_move", name_of(summary.to_move)},
          {"result", name_of(summary.result)},
          {"winning_line", to_text(summary.winning_line, size)},
          {"foul", name_or_null(summary.losing_foul)},
          {"last", summary.last ? Json(to_text(*summary.last, size)) : Json()},
          {"stones", summary.stones},
          {"phase", kPhases[summary.phase]},
          {"seat", summary.actor},
          {"black_seat", summary.black_seat},
          {"choices", summary.choices},
          {"reach", summary.reach},
          {"offers", to_text(summary.offers, size)},
          {"offers_due", summary.offers_due},
          {"may_pass", summary.may_pass},
          {"opening", summary.opening}};
}

Json lines_json(std::span<const std::vector<Point>> lines, Size size) {
  Json list = Json::array();
  for (const std::vector<Point>& line : lines) list.push_back(to_text(line, size));
  return list;
}

Json reason_json(const Reason& reason, std::span<const Point> area, Size size) {
  return {{"tactic", key_of(reason.tactic)},
          {"area", to_text(area, size)},
          {"count", reason.count},
          {"lines", lines_json(reason.lines, size)},
          {"sequence", to_text(reason.sequence, size)}};
}

Json variations_json(std::span<const Variation> variations, const State& state) {
  Json list = Json::array();
  for (const Variation& variation : variations) {
    list.push_back({{"move", to_text(variation.move(), state.board.size())},
                    {"score", variation.score},
                    {"chance", black_chance(variation.score, state.to_move)},
                    {"win_in", moves_to_win(variation.score)},
                    {"line", to_text(variation.moves, state.board.size())}});
  }
  return list;
}

double black_chance(Score score, Color to_move) {
  return std::round(1000 * win_chance(to_move == Color::kBlack ? score : -score)) / 1000;
}

}  // namespace quadrille::omok
