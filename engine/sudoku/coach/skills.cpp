#include "sudoku/coach/skills.h"

#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

std::vector<Skill> skills() {
  using enum Technique;
  return skills_in<Technique>({
      {"singles", {kFullHouse, kHiddenSingle, kNakedSingle}},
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
      {"forcing",
       {kNishio, kCellForcingChain, kHouseForcingChain, kDynamicForcingChain, kNestedForcingChain}},
  });
}

}  // namespace quadrille::sudoku
