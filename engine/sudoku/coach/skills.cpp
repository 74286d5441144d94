#include "sudoku/coach/skills.h"

#include <initializer_list>

#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

std::vector<Skill> skills() {
  using enum Technique;
  std::vector<Skill> list;
  const auto add = [&](std::string_view chapter, std::initializer_list<Technique> members) {
    for (const Technique member : members) list.push_back({key_of(member), chapter});
  };
  add("singles", {kFullHouse, kHiddenSingle, kNakedSingle});
  add("intersections", {kPointing, kClaiming});
  add("subsets", {kNakedPair, kHiddenPair, kNakedTriple, kHiddenTriple, kNakedQuad, kHiddenQuad});
  add("fish", {kXWing, kSwordfish, kJellyfish, kFinnedXWing, kFinnedSwordfish, kFinnedJellyfish,
               kSashimiXWing, kSashimiSwordfish, kSashimiJellyfish});
  add("one_digit",
      {kSkyscraper, kTwoStringKite, kTurbotFish, kEmptyRectangle, kSimpleColoring, kMultiColoring});
  add("wings", {kXyWing, kXyzWing, kWWing});
  add("uniqueness", {kUniqueRectangle, kHiddenRectangle, kUniqueLoop, kBug});
  add("chains", {kXChain, kXyChain, kAic, kAlsXz});
  add("forcing",
      {kNishio, kCellForcingChain, kHouseForcingChain, kDynamicForcingChain, kNestedForcingChain});
  return list;
}

}  // namespace quadrille::sudoku
