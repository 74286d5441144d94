#include "fifteen/coach/skills.h"

#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {

std::vector<Skill> skills() {
  using enum Stage;
  return skills_in<Stage>({
      {"tiles", {kTile}},
      {"rows", {kRowPark, kRowJoin, kRowTurn, kRowUntangle}},
      {"columns", {kColumnPark, kColumnJoin, kColumnTurn, kColumnUntangle}},
      {"last_square", {kLastSquare}},
  });
}

}  // namespace quadrille::fifteen
