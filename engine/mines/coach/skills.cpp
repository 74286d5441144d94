#include "mines/coach/skills.h"

#include <initializer_list>

#include "mines/coach/step.h"

namespace quadrille::mines {

std::vector<Skill> skills() {
  using enum Pattern;
  std::vector<Skill> list;
  const auto add = [&](std::string_view chapter, std::initializer_list<Pattern> members) {
    for (const Pattern member : members) list.push_back({to_text(member), chapter});
  };
  add("single", {kSatisfied, kFull});
  add("pair", {kOneOne, kOneTwo, kOneTwoOne, kOneTwoTwoOne, kPair});
  add("several", {kSeveral});
  add("count", {kCount});
  return list;
}

}  // namespace quadrille::mines
