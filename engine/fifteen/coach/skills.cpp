#include "fifteen/coach/skills.h"

#include <initializer_list>

#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {

std::vector<Skill> skills() {
  using enum Stage;
  std::vector<Skill> list;
  const auto add = [&](std::string_view chapter, std::initializer_list<Stage> members) {
    for (const Stage member : members) list.push_back({key_of(member), chapter});
  };
  add("tiles", {kTile});
  add("rows", {kRowPark, kRowJoin, kRowTurn, kRowUntangle});
  add("columns", {kColumnPark, kColumnJoin, kColumnTurn, kColumnUntangle});
  add("last_square", {kLastSquare});
  return list;
}

}  // namespace quadrille::fifteen
