#include "sudoku/solve/rating.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

Steps shortest_chains(const Position& position) {
  Steps steps;
  for (const Links links : {Links::kOneDigit, Links::kBivalueCells, Links::kAny}) {
    steps.append_range(alternating_chains(position, links, Wanted::kEasiest));
  }
  return steps;
}

Steps forcing_chains(const Position& position, Inference inference) {
  Steps steps = cell_forcing_chains(position, inference);
  steps.append_range(house_forcing_chains(position, inference));
  if (inference == Inference::kDynamic) steps.append_range(contradictions(position, inference));
  return steps;
}

struct Rung {
  Rating from;  // No step of this rung rates lower.
  Steps (*find)(const Position&);
};

// The order in which Sukaku Explainer tries techniques. It is not quite that of their values.
constexpr auto kLadder = std::to_array<Rung>({
    {{10}, full_houses},
    {{12}, [](const Position& p) { return hidden_singles(p, kBoxes); }},
    {{15}, [](const Position& p) { return hidden_singles(p, kLines); }},
    {{17}, [](const Position& p) { return direct_locked_candidates(p, kHouses); }},
    {{20}, [](const Position& p) { return direct_hidden_subsets(p, 2); }},
    {{23}, naked_singles},
    {{25}, [](const Position& p) { return direct_hidden_subsets(p, 3); }},
    {{26}, [](const Position& p) { return locked_candidates(p, kHouses); }},
    {{30}, [](const Position& p) { return naked_subsets(p, 2); }},
    {{32}, [](const Position& p) { return fish(p, 2); }},
    {{34}, [](const Position& p) { return hidden_subsets(p, 2); }},
    {{36}, [](const Position& p) { return naked_subsets(p, 3); }},
    {{38}, [](const Position& p) { return fish(p, 3); }},
    {{40}, [](const Position& p) { return hidden_subsets(p, 3); }},
    {{40}, [](const Position& p) { return short_x_chains(p, 2); }},
    {{42}, xy_wings},
    {{44}, xyz_wings},
    {{45}, unique_loops},
    {{50}, [](const Position& p) { return naked_subsets(p, 4); }},
    {{52}, [](const Position& p) { return fish(p, 4); }},
    {{54}, [](const Position& p) { return hidden_subsets(p, 4); }},
    {{54}, [](const Position& p) { return short_x_chains(p, 3); }},
    {{55}, [](const Position& p) { return als_wings(p, 4); }},
    {{56}, bugs},
    {{58}, [](const Position& p) { return short_x_chains(p, 4); }},
    {{62}, [](const Position& p) { return als_wings(p, 5); }},
    {{62}, [](const Position& p) { return aligned_exclusions(p, 2); }},
    {{66}, [](const Position& p) { return als_wings(p, 6); }},
    {{65}, shortest_chains},
    {{75}, [](const Position& p) { return als_wings(p, 7); }},
    {{75}, [](const Position& p) { return aligned_exclusions(p, 3); }},
    {{75}, [](const Position& p) { return contradictions(p, Inference::kOneDigit); }},
    {{80}, [](const Position& p) { return forcing_chains(p, Inference::kStatic); }},
    {{85}, [](const Position& p) { return forcing_chains(p, Inference::kDynamic); }},
    {{90}, nested_contradictions},
});

bool is_easier(const Step& a, const Step& b) {
  return std::tuple(a.rating, a.chain.size(), b.remove.size()) <
         std::tuple(b.rating, b.chain.size(), a.remove.size());
}

// Stops early, with the position unsolved, when it needs more than `limit` or `effort` allow.
Difficulty climb(Position& position, Grade limit, Effort effort) {
  Difficulty difficulty;
  while (!position.solved() && (effort == Effort::kFull || !difficulty.is_estimate())) {
    const Steps steps = easiest_steps(position, limit);
    if (steps.empty()) break;
    for (const Step& step : steps) apply(step, position);
    const Step& taken = steps.front();
    if (taken.rating > difficulty.rating) difficulty = {taken.rating, taken.technique};
  }
  return difficulty;
}

}  // namespace

Grade grade_of(Rating rating) {
  if (rating.tenths <= 15) return Grade::kEasy;
  if (rating.tenths < 25) return Grade::kMedium;
  if (rating.tenths < 40) return Grade::kHard;
  return rating.tenths < 65 ? Grade::kExpert : Grade::kMaster;
}

Steps easiest_steps(const Position& position, Grade limit) {
  for (const Rung& rung : kLadder) {
    if (grade_of(rung.from) > limit) break;
    Steps steps = rung.find(position);
    if (steps.empty()) continue;
    // Singles never spoil each other, so taking them together only saves time.
    if (steps.front().technique <= Technique::kNakedSingle) return steps;
    return {*std::ranges::min_element(steps, is_easier)};
  }
  return {};
}

Difficulty rate(const Board& puzzle, Effort effort) {
  Position position(puzzle);
  return climb(position, Grade::kMaster, effort);
}

std::optional<Difficulty> rate_up_to(const Board& puzzle, Grade grade) {
  Position position(puzzle);
  const Difficulty difficulty = climb(position, grade, Effort::kFull);
  if (!position.solved()) return std::nullopt;
  return difficulty;
}

}  // namespace quadrille::sudoku
