#include "mines/rules/logic.h"

namespace quadrille::mines {
namespace {

struct Level {
  Size size;
  int mines;
  Logic logic;
};

constexpr std::array<Level, 5> kLevels{{
    {{10, 10}, 10, Logic::kEasy},
    {{9, 9}, 10, Logic::kEasy},
    {{16, 16}, 40, Logic::kMedium},
    {{30, 16}, 99, Logic::kHard},
    {{30, 20}, 130, Logic::kEvil},
}};

}  // namespace

std::optional<Logic> logic_of_level(const Plan& plan) {
  if (plan.mode != Mode::kNoGuess) return std::nullopt;
  for (const Level& level : kLevels) {
    if (level.size == plan.size && level.mines == plan.mines) return level.logic;
  }
  return std::nullopt;
}

}  // namespace quadrille::mines
