#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quadrille::sudoku {

// Up to the nested chains, the easier for a person to see, the earlier. ladder.h has the whole
// order.
enum class Technique : std::uint8_t {
  kFullHouse,
  kHiddenSingle,
  kNakedSingle,
  kPointing,
  kClaiming,
  kNakedPair,
  kHiddenPair,
  kNakedTriple,
  kHiddenTriple,
  kXWing,
  kSwordfish,
  kSkyscraper,
  kTwoStringKite,
  kTurbotFish,
  kEmptyRectangle,
  kXyWing,
  kXyzWing,
  kUniqueRectangle,
  kNakedQuad,
  kHiddenQuad,
  kJellyfish,
  kWWing,
  kHiddenRectangle,
  kUniqueLoop,
  kBug,
  kFinnedXWing,
  kSashimiXWing,
  kSimpleColoring,
  kMultiColoring,
  kFinnedSwordfish,
  kSashimiSwordfish,
  kFinnedJellyfish,
  kSashimiJellyfish,
  kXChain,
  kXyChain,
  kAlsXz,
  kAic,
  kNishio,
  kCellForcingChain,
  kHouseForcingChain,
  kDynamicForcingChain,
  kNestedForcingChain,
  // The rating's scale has these too. The coach reaches the same results with the ones above.
  kDirectPointing,
  kDirectClaiming,
  kDirectHiddenPair,
  kDirectHiddenTriple,
  kAlsWing,
  kAlignedExclusion,
  // These have no use in a classic puzzle.
  kLastInSum,
  kCageCombination,
  kThermometerBounds,
  kArrowBounds,
  kDotPair,
  kOtherClue,
  kRuleOf45,
  kConfinedDigit,
  kCommonPeers,
  kLeftovers,
  kInniesOuties,
  kWideInniesOuties,
};

[[nodiscard]] constexpr bool is_classic(Technique technique) {
  return technique < Technique::kLastInSum;
}

[[nodiscard]] std::string_view key_of(Technique technique);  // "x_wing"
[[nodiscard]] std::optional<Technique> parse_technique(std::string_view key);

// A value on Sukaku Explainer's scale.
struct Rating {
  int tenths = 0;

  [[nodiscard]] constexpr double value() const { return tenths / 10.0; }
  [[nodiscard]] constexpr Rating plus(int more_tenths) const { return {tenths + more_tenths}; }
  friend constexpr auto operator<=>(Rating, Rating) = default;
};

}  // namespace quadrille::sudoku
