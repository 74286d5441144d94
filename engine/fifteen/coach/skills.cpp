#include "fifteen/coach/skills.h"

#include <utility>

namespace quadrille::fifteen {

std::string_view key_of(Subject subject) {
  const auto* stage = std::get_if<Stage>(&subject);
  return stage != nullptr ? key_of(*stage) : "shortest";
}

std::optional<Subject> parse_subject(std::string_view key) {
  if (key == key_of(ShortestWay{})) return ShortestWay{};
  for (int place = 0; place <= std::to_underlying(Stage::kLastSquare); ++place) {
    if (key_of(static_cast<Stage>(place)) == key) return static_cast<Stage>(place);
  }
  return std::nullopt;
}

std::vector<Skill> skills() {
  using enum Stage;
  return skills_in<Subject>({
      {"tiles", {kTile}},
      {"rows", {kRowPark, kRowJoin, kRowTurn, kRowUntangle}},
      {"columns", {kColumnPark, kColumnJoin, kColumnTurn, kColumnUntangle}},
      {"ending", {kLastSquare, ShortestWay{}}},
  });
}

}  // namespace quadrille::fifteen
