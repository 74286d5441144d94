#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/skill.h"
#include "mines/coach/step.h"

namespace quadrille::mines {

// The game's Skills, in the order in which they are learned.
enum class Technique : std::uint8_t {
  kSatisfied,
  kFull,
  kChord,
  kOneOne,
  kOneTwo,
  kOneTwoOne,
  kOneTwoTwoOne,
  kReduction,  // One of those four, once known mines are subtracted.
  kPair,       // Any two numbers that have no other name.
  kHole,       // Two numbers share two cells that lie apart, on both sides of them.
  kTriangle,   // Two numbers share three or four cells that are not in one line.
  kCorner,     // Three numbers in an L, with the cells around its outside.
  kChain,      // Each number shares cells with the one before and the one after, and no other.
  kSeveral,    // Any other three or more.
  kCount,
  kGuess,  // Choosing the best one.
};

[[nodiscard]] std::string_view key_of(Technique technique);
[[nodiscard]] std::optional<Technique> parse_technique(std::string_view key);
[[nodiscard]] std::vector<Skill> skills();

// What a player calls this step. Turning or mirroring the board does not change it. No step is a
// chord or a guess, which are ways to move.
[[nodiscard]] Technique classify(const Step& step);
// The last to be learned of those in `steps`, which must not be empty.
[[nodiscard]] Technique hardest_of(std::span<const Step> steps);

}  // namespace quadrille::mines
