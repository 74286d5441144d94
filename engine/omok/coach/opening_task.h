#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/rng.h"
#include "omok/rules/game.h"

// The drills of Renju's openings. They ask for knowledge, so no search judges them.
namespace quadrille::omok {

enum class OpeningSkill : std::uint8_t { kDirect, kIndirect, kAlikeOffers };

[[nodiscard]] constexpr std::string_view key_of(OpeningSkill skill) {
  switch (skill) {
    case OpeningSkill::kDirect: return "direct-openings";
    case OpeningSkill::kIndirect: return "indirect-openings";
    case OpeningSkill::kAlikeOffers: break;
  }
  return "alike-offers";
}

struct OpeningTask {
  OpeningSkill skill;
  State state;
  std::string asked;  // The opening to make, or the fifth move whose like is to be found.

  [[nodiscard]] static OpeningTask make(OpeningSkill skill, Rng& rng);

  // None if the position does not go with what is asked.
  [[nodiscard]] std::vector<Point> answers() const;
};

// The opening that each third stone would make, if two stones are on the board.
[[nodiscard]] std::map<Point, std::string> openings_ahead(const State& state);

}  // namespace quadrille::omok
