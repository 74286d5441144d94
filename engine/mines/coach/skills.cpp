#include "mines/coach/skills.h"

#include "mines/coach/step.h"

namespace quadrille::mines {

std::vector<Skill> skills() {
  using enum Pattern;
  return skills_in<Pattern>({
      {"single", {kSatisfied, kFull}},
      {"pair", {kOneOne, kOneTwo, kOneTwoOne, kOneTwoTwoOne, kPair}},
      {"several", {kSeveral}},
      {"count", {kCount}},
  });
}

}  // namespace quadrille::mines
