#include "sudoku/coach/skills.h"

namespace quadrille::sudoku {

std::string_view key_of(Subject subject) {
  if (const auto* technique = std::get_if<Technique>(&subject)) return key_of(*technique);
  return std::get<Basics>(subject) == Basics::kRules ? "rules" : "notes";
}

std::optional<Subject> parse_subject(std::string_view key) {
  for (const Subject basics : {Basics::kRules, Basics::kNotes}) {
    if (key == key_of(basics)) return basics;
  }
  return parse_technique(key);
}

std::vector<Skill> skills() {
  using enum Technique;
  return skills_in<Subject>({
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
  });
}

}  // namespace quadrille::sudoku
