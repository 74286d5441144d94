#pragma once

#include <cstdint>
#include <string_view>

namespace quadrille::omok {

// What a good move does. Those that drills can be made for are the game's Skills.
enum class Tactic : std::uint8_t {
  kFive,
  kBlockFour,
  kFour,
  kOpenFour,
  kOpenThree,
  kBlockThree,
  kBuild,
  kBlockTwo,
  kDevelop,
  kDoubleFour,
  kFourThree,
  kDoubleThree,
  kBlockFork,
  kWinByFours,
  kStopFours,
  kWinByThreats,
  kFoulTrap,
  kBrokenThree,   // Blocking a three that has a gap.
  kRightDefence,  // Of the ways to block a three, one that holds.
  kForbidden,     // Winning as Black without a forbidden point.
  kSwap2,
};

[[nodiscard]] constexpr std::string_view key_of(Tactic tactic) {
  switch (tactic) {
    case Tactic::kFive: return "five";
    case Tactic::kBlockFour: return "block-four";
    case Tactic::kFour: return "four";
    case Tactic::kOpenFour: return "open-four";
    case Tactic::kOpenThree: return "open-three";
    case Tactic::kBlockThree: return "block-three";
    case Tactic::kBuild: return "build";
    case Tactic::kBlockTwo: return "block-two";
    case Tactic::kDevelop: return "develop";
    case Tactic::kDoubleFour: return "double-four";
    case Tactic::kFourThree: return "four-three";
    case Tactic::kDoubleThree: return "double-three";
    case Tactic::kBlockFork: return "block-fork";
    case Tactic::kWinByFours: return "win-by-fours";
    case Tactic::kStopFours: return "stop-fours";
    case Tactic::kWinByThreats: return "win-by-threats";
    case Tactic::kFoulTrap: return "foul-trap";
    case Tactic::kBrokenThree: return "broken-three";
    case Tactic::kRightDefence: return "right-defence";
    case Tactic::kForbidden: return "forbidden";
    case Tactic::kSwap2: break;
  }
  return "swap2";
}

}  // namespace quadrille::omok
