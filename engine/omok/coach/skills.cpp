#include "omok/coach/skills.h"

#include <algorithm>
#include <utility>

namespace quadrille::omok {

std::vector<Skill> skills() {
  using enum Tactic;
  using enum OpeningSkill;
  std::vector<Skill> list = skills_in<Tactic>({
      {"fives", {kFive, kBlockFour}},
      {"threes", {kOpenFour, kOpenThree, kBlockThree, kBrokenThree}},
      {"forks", {kFourThree, kDoubleFour, kDoubleThree, kBlockFork}},
      {"forced_wins", {kWinByFours, kStopFours, kRightDefence, kWinByThreats}},
      {"renju", {kForbidden, kFoulTrap}},
  });
  list.append_range(skills_in<OpeningSkill>({{"openings", {kDirect, kIndirect, kAlikeOffers}}}));
  return list;
}

std::optional<std::string_view> skill_of(Tactic tactic) {
  if (!std::ranges::contains(skills(), key_of(tactic), &Skill::key)) return std::nullopt;
  return key_of(tactic);
}

std::optional<Tactic> parse_skill(std::string_view key) {
  for (int place = 0; place <= std::to_underlying(Tactic::kSwap2); ++place) {
    if (skill_of(static_cast<Tactic>(place)) == key) return static_cast<Tactic>(place);
  }
  return std::nullopt;
}

std::optional<OpeningSkill> parse_opening_skill(std::string_view key) {
  using enum OpeningSkill;
  for (const OpeningSkill skill : {kDirect, kIndirect, kAlikeOffers}) {
    if (key_of(skill) == key) return skill;
  }
  return std::nullopt;
}

}  // namespace quadrille::omok
