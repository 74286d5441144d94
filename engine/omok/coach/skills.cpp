#include "omok/coach/skills.h"

#include <initializer_list>

#include "omok/coach/tactic.h"

namespace quadrille::omok {

std::vector<Skill> skills() {
  using enum Tactic;
  std::vector<Skill> list;
  const auto add = [&](std::string_view chapter, std::initializer_list<Tactic> members) {
    for (const Tactic member : members) list.push_back({key_of(member), chapter});
  };
  add("fives", {kFive, kBlockFour});
  add("fours", {kFour, kOpenFour});
  add("threes", {kOpenThree, kBlockThree});
  add("shape", {kBuild, kBlockTwo, kDevelop});
  add("forks", {kDoubleFour, kFourThree, kDoubleThree, kBlockFork});
  add("forced_wins", {kWinByFours, kStopFours, kWinByThreats});
  add("rules", {kFoulTrap, kSwap2});
  return list;
}

}  // namespace quadrille::omok
