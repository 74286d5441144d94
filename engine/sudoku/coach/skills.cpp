#include "sudoku/coach/skills.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quadrille::sudoku {
namespace {

constexpr auto kBasicsKeys = std::to_array<std::string_view>(
    {"rules", "notes", "small_rules", "small_single", "jigsaw_single"});

}  // namespace

std::string_view key_of(Subject subject) {
  if (const auto* technique = std::get_if<Technique>(&subject)) return key_of(*technique);
  return kBasicsKeys[std::to_underlying(std::get<Basics>(subject))];
}

std::optional<Subject> parse_subject(std::string_view key) {
  const auto found = std::ranges::find(kBasicsKeys, key);
  if (found != kBasicsKeys.end()) return static_cast<Basics>(found - kBasicsKeys.begin());
  return parse_technique(key);
}

std::optional<Technique> technique_in(Subject subject) {
  if (const auto* technique = std::get_if<Technique>(&subject)) return *technique;
  if (std::get<Basics>(subject) < Basics::kSmallSingle) return std::nullopt;
  return Technique::kHiddenSingle;
}

std::vector<Skill> skills() {
  using enum Technique;
  return skills_in<Subject>({
      {"children", {Basics::kSmallRules, Basics::kSmallSingle}},
      {"singles", {Basics::kRules, kFullHouse, kHiddenSingle, Basics::kNotes, kNakedSingle}},
      {"intersections", {kPointing, kClaiming}},
      {"subsets", {kNakedPair, kHiddenPair, kNakedTriple, kHiddenTriple, kNakedQuad, kHiddenQuad}},
      {"fish",
       {kXWing, kSwordfish, kJellyfish, kFinnedXWing, kFinnedSwordfish, kFinnedJellyfish,
        kSashimiXWing, kSashimiSwordfish, kSashimiJellyfish}},
      {"one_digit",
       {kSkyscraper, kTwoStringKite, kTurbotFish, kEmptyRectangle, kSimpleColoring,
        kMultiColoring}},
      {"wings", {kXyWing, kXyzWing, kWWing}},
      {"uniqueness", {kUniqueRectangle, kHiddenRectangle, kUniqueLoop, kBug}},
      {"chains", {kXChain, kXyChain, kAic, kAlsXz}},
      {"forcing", {kNishio, kCellForcingChain, kHouseForcingChain, kDynamicForcingChain}},
      {"killer", {kLastInSum, kCageCombination, kRuleOf45, kConfinedDigit, kInniesOuties}},
      {"jigsaw", {Basics::kJigsawSingle, kCommonPeers, kLeftovers}},
      {"lines_and_dots", {kThermometerBounds, kArrowBounds, kDotPair}},
  });
}

}  // namespace quadrille::sudoku
