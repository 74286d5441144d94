#include "sudoku/solve/ladder.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace quadrille::sudoku {
namespace {

using enum Technique;

// Each technique for other rules, and the classic one that it comes before.
constexpr auto kInsertions = std::to_array<std::pair<Technique, Technique>>({
    {kLastInSum, kNakedSingle},
    {kCageCombination, kPointing},
    {kThermometerBounds, kPointing},
    {kArrowBounds, kPointing},
    {kDotPair, kPointing},
    {kOtherClue, kPointing},
    {kRuleOf45, kPointing},
    {kConfinedDigit, kClaiming},
    {kCommonPeers, kNakedPair},
    {kLeftovers, kNakedTriple},
    {kInniesOuties, kNakedTriple},
    {kWideInniesOuties, kSkyscraper},
});

// The search that finds a technique. It may find its relatives too.
Steps search(Technique technique, const Position& position, Wanted wanted) {
  switch (technique) {
    case kFullHouse: return full_houses(position);
    case kHiddenSingle: return hidden_singles(position, kAnyHouse);
    case kNakedSingle: return naked_singles(position);
    case kPointing: return locked_candidates(position, kBoxes);
    case kClaiming: return locked_candidates(position, kLines | kExtraHouses);
    case kNakedPair: return naked_subsets(position, 2);
    case kNakedTriple: return naked_subsets(position, 3);
    case kNakedQuad: return naked_subsets(position, 4);
    case kHiddenPair: return hidden_subsets(position, 2);
    case kHiddenTriple: return hidden_subsets(position, 3);
    case kHiddenQuad: return hidden_subsets(position, 4);
    case kXWing: return fish(position, 2);
    case kSwordfish: return fish(position, 3);
    case kJellyfish: return fish(position, 4);
    case kFinnedXWing:
    case kSashimiXWing: return finned_fish(position, 2);
    case kFinnedSwordfish:
    case kSashimiSwordfish: return finned_fish(position, 3);
    case kFinnedJellyfish:
    case kSashimiJellyfish: return finned_fish(position, 4);
    case kSkyscraper:
    case kTwoStringKite:
    case kTurbotFish:
    case kEmptyRectangle: return short_x_chains(position, 2);
    case kXyWing: return xy_wings(position);
    case kXyzWing: return xyz_wings(position);
    case kWWing: return w_wings(position);
    case kUniqueRectangle:
    case kHiddenRectangle: return unique_rectangles(position);
    case kUniqueLoop: return unique_loops(position);
    case kBug: return bugs(position);
    case kSimpleColoring: return simple_coloring(position);
    case kMultiColoring: return multi_coloring(position);
    case kXChain: {
      // The short search also follows groups, and the other goes to any length.
      Steps steps = alternating_chains(position, Links::kOneDigit, wanted);
      for (const int links : {2, 3, 4}) steps.append_range(short_x_chains(position, links));
      return steps;
    }
    case kXyChain: return alternating_chains(position, Links::kBivalueCells, wanted);
    case kAic: return alternating_chains(position, Links::kAnyWithGroups, wanted);
    case kAlsXz: return als_xz(position);
    case kNishio: return contradictions(position, Inference::kOneDigit, wanted);
    case kCellForcingChain: return cell_forcing_chains(position, Inference::kStatic, wanted);
    case kHouseForcingChain: return house_forcing_chains(position, Inference::kStatic, wanted);
    case kDynamicForcingChain: return contradictions(position, Inference::kDynamic, wanted);
    case kNestedForcingChain: return nested_contradictions(position);
    case kDirectPointing: return direct_locked_candidates(position, kBoxes);
    case kDirectClaiming: return direct_locked_candidates(position, kLines);
    case kDirectHiddenPair: return direct_hidden_subsets(position, 2);
    case kDirectHiddenTriple: return direct_hidden_subsets(position, 3);
    case kAlsWing: return als_wings(position, 4);
    case kAlignedExclusion: return aligned_exclusions(position, 2);
    case kLastInSum: return last_cells_of_sums(position);
    case kCageCombination: return clue_limits(position, Rule::Family::kCage);
    case kThermometerBounds: return clue_limits(position, Rule::Family::kThermometer);
    case kArrowBounds: return clue_limits(position, Rule::Family::kArrow);
    case kDotPair: return clue_limits(position, Rule::Family::kDot);
    case kOtherClue: return clue_limits(position, Rule::Family::kOther);
    case kConfinedDigit: return confined_digits(position);
    case kCommonPeers: return common_peers(position);
    case kLeftovers: return leftovers(position);
    case kRuleOf45:
    case kInniesOuties:
    case kWideInniesOuties: return house_sums(position, technique);
  }
  std::unreachable();
}

bool assumes_uniqueness(Technique technique) {
  return technique == kUniqueRectangle || technique == kHiddenRectangle ||
         technique == kUniqueLoop || technique == kBug;
}

// These chains do not run through conditions, and the dynamic ones find all that they would.
bool is_plain_forcing(Technique technique) {
  return technique >= kNishio && technique < kDynamicForcingChain;
}

// Where clues call for notes anyway, a cell's last note is no harder to see than they are.
Grade grade_under(const Ruleset& rules, Technique technique) {
  return technique == kNakedSingle && !rules.stated().empty() ? Grade::kEasy : grade_of(technique);
}

}  // namespace

std::vector<Technique> ladder_of(const Ruleset& rules, AllowedTechniques allowed) {
  std::vector<Technique> ladder;
  for (int index = 0; index <= std::to_underlying(kNestedForcingChain); ++index) {
    const auto classic = static_cast<Technique>(index);
    for (const auto& [technique, next] :
         std::span(kInsertions).first(rules.is_classic() ? 0 : kInsertions.size())) {
      if (next == classic) ladder.push_back(technique);
    }
    ladder.push_back(classic);
  }
  if (const auto last = std::ranges::find(ladder, allowed.hardest); last != ladder.end())
    ladder.erase(last + 1, ladder.end());
  if (!allowed.uniqueness || !rules.has_only_houses()) std::erase_if(ladder, assumes_uniqueness);
  if (!rules.is_classic()) std::erase_if(ladder, is_plain_forcing);
  return ladder;
}

Steps instances(Technique technique, const Position& position, Wanted wanted) {
  Steps steps = search(technique, position, wanted);
  std::erase_if(steps, [&](const Step& step) { return step.technique != technique; });
  return steps;
}

Grade grade_of(Technique technique) {
  if (technique == kWideInniesOuties) return Grade::kExpert;
  if (technique >= kCommonPeers) return Grade::kHard;
  if (technique >= kRuleOf45) return Grade::kMedium;
  if (technique >= kLastInSum) return Grade::kEasy;
  if (technique >= kAlsWing) return Grade::kExpert;
  if (technique == kDirectHiddenTriple) return Grade::kHard;
  if (technique >= kDirectPointing) return Grade::kMedium;
  if (technique <= kHiddenSingle) return Grade::kEasy;
  if (technique <= kPointing) return Grade::kMedium;
  if (technique <= kSwordfish) return Grade::kHard;
  return technique <= kSashimiJellyfish ? Grade::kExpert : Grade::kMaster;
}

Grading climb_ladder(Position& position, Grade limit) {
  const Ruleset& rules = position.rules();
  std::vector<Technique> ladder = ladder_of(rules, {.hardest = kDynamicForcingChain});
  std::erase_if(ladder, [&](Technique technique) { return grade_under(rules, technique) > limit; });
  std::size_t highest = 0;
  Grade grade = Grade::kEasy;
  for (std::size_t rung = 0; rung < ladder.size() && !position.solved();) {
    // Every step is true, so taking them together only saves time.
    const Steps steps =
        instances(ladder[rung], position,
                  ladder[rung] == kDynamicForcingChain ? Wanted::kAll : Wanted::kEasiest);
    for (const Step& step : steps) apply(step, position);
    if (steps.empty()) {
      ++rung;
      continue;
    }
    grade = std::max(grade, grade_under(rules, ladder[rung]));
    highest = std::max(highest, std::exchange(rung, 0));
  }
  return {grade, ladder[highest]};
}

Grading grade_by_steps(Position position) {
  const Grading grading = climb_ladder(position, Grade::kMaster);
  return position.solved() ? grading : Grading{Grade::kMaster, kNestedForcingChain};
}

}  // namespace quadrille::sudoku
