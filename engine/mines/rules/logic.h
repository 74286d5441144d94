#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "mines/rules/setup.h"

namespace quadrille::mines {

// The grade of a no-guess board: what it takes to clear it from its start. Play is stuck when
// nothing follows from one number, from two overlapping numbers, or from the counter being zero or
// equal to the covered cells. Then every certain cell is settled, and play goes on.
enum class Logic : std::uint8_t {
  kEasy,    // Never needs two numbers at once.
  kMedium,  // Needs two, and is never stuck.
  kHard,    // Is stuck once.
  kEvil,    // Is stuck twice or more.
};

inline constexpr std::array kLogics{Logic::kEasy, Logic::kMedium, Logic::kHard, Logic::kEvil};

[[nodiscard]] constexpr std::string_view to_text(Logic logic) {
  switch (logic) {
    case Logic::kEasy: return "easy";
    case Logic::kMedium: return "medium";
    case Logic::kHard: return "hard";
    case Logic::kEvil: break;
  }
  return "evil";
}

// The grade at which a standard no-guess level is dealt. None for any other plan.
[[nodiscard]] std::optional<Logic> logic_of_level(const Plan& plan);

}  // namespace quadrille::mines
