#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace quadrille::mines {

// The kinds of reason, simplest first. Digits in a name are what the numbers still need.
enum class Pattern : std::uint8_t {
  kSatisfied,  // A number has all its mines.
  kFull,       // A number needs all its covered cells.
  kOneTwoOne,
  kOneTwoTwoOne,
  kOneOne,
  kOneTwo,
  kPair,  // Any other two numbers.
  kSeveral,
  kCount,  // It takes the count of mines left.
};

// One deduction, as data: the front end words and draws it.
struct Step {
  Pattern pattern = Pattern::kSatisfied;
  std::vector<Pos> numbers;
  std::vector<int> needs;  // Of each number, once the known mines are subtracted.
  std::vector<Pos> known;  // The proven mines beside the numbers.
  std::vector<Pos> cells;  // Their undecided neighbors.
  std::vector<Pos> safe;
  std::vector<Pos> mines;
  int mines_left = 0;
};

[[nodiscard]] constexpr std::string_view key_of(Pattern pattern) {
  switch (pattern) {
    case Pattern::kSatisfied: return "satisfied";
    case Pattern::kFull: return "full";
    case Pattern::kOneTwoOne: return "1-2-1";
    case Pattern::kOneTwoTwoOne: return "1-2-2-1";
    case Pattern::kOneOne: return "1-1";
    case Pattern::kOneTwo: return "1-2";
    case Pattern::kPair: return "pair";
    case Pattern::kSeveral: return "several";
    case Pattern::kCount: break;
  }
  return "count";
}

// The family of a pattern: "single", "pair", "several" or "count".
[[nodiscard]] constexpr std::string_view rule_of(Pattern pattern) {
  if (pattern <= Pattern::kFull) return "single";
  return key_of(pattern <= Pattern::kPair ? Pattern::kPair : pattern);
}

}  // namespace quadrille::mines
