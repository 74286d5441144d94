#include "mines/coach/skills.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "mines/rules/board.h"

namespace quadrille::mines {
namespace {

bool are_touching(Pos first, Pos second) { return squared_distance(first, second) <= 2; }

std::vector<Pos> shared_cells(const Step& step, Pos first, Pos second) {
  std::vector<Pos> shared = step.cells;
  std::erase_if(
      shared, [&](Pos cell) { return !are_touching(cell, first) || !are_touching(cell, second); });
  return shared;
}

// Along a straight wall two numbers share two touching cells, or three in a line.
std::optional<Technique> shape_of_pair(const Step& step) {
  if (step.numbers.size() != 2) return std::nullopt;
  const std::vector<Pos> shared = shared_cells(step, step.numbers[0], step.numbers[1]);
  if (shared.size() == 2 && !are_touching(shared[0], shared[1])) return Technique::kHole;
  if (shared.size() > 2 && are_touching(step.numbers[0], step.numbers[1])) {
    return Technique::kTriangle;
  }
  return std::nullopt;
}

bool is_corner(const Step& step) {
  if (step.numbers.size() != 3) return false;
  for (std::size_t turn = 0; turn < 3; ++turn) {
    const Pos middle = step.numbers[turn];
    const Pos first = step.numbers[(turn + 1) % 3];
    const Pos second = step.numbers[(turn + 2) % 3];
    if (squared_distance(first, second) != 2 || squared_distance(middle, first) != 1 ||
        squared_distance(middle, second) != 1) {
      continue;
    }
    return std::ranges::contains(step.cells, middle + (middle - first) + (middle - second));
  }
  return false;
}

bool is_chain(const Step& step) {
  const auto links_at_most_two = [&](Pos cell) {
    return std::ranges::count_if(step.numbers,
                                 [&](Pos number) { return are_touching(cell, number); }) <= 2;
  };
  const auto has_at_most_two_links = [&](Pos number) {
    return std::ranges::count_if(step.numbers, [&](Pos other) {
             return other != number && !shared_cells(step, number, other).empty();
           }) <= 2;
  };
  return step.numbers.size() > 2 && std::ranges::all_of(step.cells, links_at_most_two) &&
         std::ranges::all_of(step.numbers, has_at_most_two_links);
}

}  // namespace

std::string_view key_of(Technique technique) {
  switch (technique) {
    case Technique::kSatisfied: return key_of(Pattern::kSatisfied);
    case Technique::kFull: return key_of(Pattern::kFull);
    case Technique::kChord: return "chord";
    case Technique::kOneOne: return key_of(Pattern::kOneOne);
    case Technique::kOneTwo: return key_of(Pattern::kOneTwo);
    case Technique::kOneTwoOne: return key_of(Pattern::kOneTwoOne);
    case Technique::kOneTwoTwoOne: return key_of(Pattern::kOneTwoTwoOne);
    case Technique::kReduction: return "reduction";
    case Technique::kPair: return key_of(Pattern::kPair);
    case Technique::kHole: return "hole";
    case Technique::kTriangle: return "triangle";
    case Technique::kCorner: return "corner";
    case Technique::kChain: return "chain";
    case Technique::kSeveral: return key_of(Pattern::kSeveral);
    case Technique::kCount: return key_of(Pattern::kCount);
    case Technique::kGuess: break;
  }
  return "guess";
}

std::optional<Technique> parse_technique(std::string_view key) {
  for (int place = 0; place <= std::to_underlying(Technique::kGuess); ++place) {
    if (key_of(static_cast<Technique>(place)) == key) return static_cast<Technique>(place);
  }
  return std::nullopt;
}

std::vector<Skill> skills() {
  using enum Technique;
  return skills_in<Technique>({
      {"single", {kSatisfied, kFull, kChord}},
      {"wall", {kOneOne, kOneTwo, kOneTwoOne, kOneTwoTwoOne}},
      {"pair", {kReduction, kPair, kHole, kTriangle}},
      {"several", {kCorner, kChain, kSeveral}},
      {"endgame", {kCount, kGuess}},
  });
}

Technique classify(const Step& step) {
  const auto unless_shaped = [&](Technique plain) {
    return shape_of_pair(step).value_or(step.known.empty() ? plain : Technique::kReduction);
  };
  switch (step.pattern) {
    case Pattern::kSatisfied: return Technique::kSatisfied;
    case Pattern::kFull: return Technique::kFull;
    case Pattern::kOneOne: return unless_shaped(Technique::kOneOne);
    case Pattern::kOneTwo: return unless_shaped(Technique::kOneTwo);
    case Pattern::kOneTwoOne: return unless_shaped(Technique::kOneTwoOne);
    case Pattern::kOneTwoTwoOne: return unless_shaped(Technique::kOneTwoTwoOne);
    case Pattern::kPair: return shape_of_pair(step).value_or(Technique::kPair);
    case Pattern::kSeveral:
      if (is_corner(step)) return Technique::kCorner;
      return is_chain(step) ? Technique::kChain : Technique::kSeveral;
    case Pattern::kCount: break;
  }
  return Technique::kCount;
}

Technique hardest_of(std::span<const Step> steps) {
  Technique hardest = Technique::kSatisfied;
  for (const Step& step : steps) hardest = std::max(hardest, classify(step));
  return hardest;
}

}  // namespace quadrille::mines
