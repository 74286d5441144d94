#include "omok/coach/skills.h"

#include "omok/coach/tactic.h"

namespace quadrille::omok {

std::vector<Skill> skills() {
  using enum Tactic;
  return skills_in<Tactic>({
      {"fives", {kFive, kBlockFour}},
      {"fours", {kFour, kOpenFour}},
      {"threes", {kOpenThree, kBlockThree}},
      {"shape", {kBuild, kBlockTwo, kDevelop}},
      {"forks", {kDoubleFour, kFourThree, kDoubleThree, kBlockFork}},
      {"forced_wins", {kWinByFours, kStopFours, kWinByThreats}},
      {"rules", {kFoulTrap, kSwap2}},
  });
}

}  // namespace quadrille::omok
