#include "omok/solve/network/lines.h"

#include <algorithm>
#include <bit>

#include "omok/solve/weights.h"

namespace quadrille::omok::network {
namespace {

Reach reach_of(unsigned flank_after, Color color) {
  unsigned own = 0;
  unsigned length = 0;
  for (; length < kReach; ++length, flank_after >>= 2U) {
    const auto stone = static_cast<Stone>(flank_after & 3U);
    if (stone != Stone::kEmpty && stone != stone_of(color)) break;
    own |= (stone == Stone::kEmpty ? 0U : 1U) << length;
  }
  return static_cast<Reach>((1U << length) | own);
}

unsigned mirrored(unsigned flank) {
  unsigned result = 0;
  for (int i = 0; i < kReach; ++i, flank >>= 2U) result = (result << 2U) | (flank & 3U);
  return result;
}

}  // namespace

Lines::Lines() {
  for (unsigned flank = 0; flank <= kFlankMask; ++flank) {
    const ByColor<Reach> reaches{{reach_of(flank, Color::kBlack), reach_of(flank, Color::kWhite)}};
    const auto kind = std::ranges::find(kinds_, reaches, &FlankKind::reaches) - kinds_.begin();
    if (kind == std::ssize(kinds_)) kinds_.push_back({reaches, flank});
    after_[flank] = static_cast<LineKind>(kind);
    before_[mirrored(flank)] = static_cast<LineKind>(kind * kFlankKinds);
  }
}

std::size_t Lines::span_of(std::size_t kind, Color color) const {
  return weights::unordered_pair(kinds_[kind / kFlankKinds].reaches[color],
                                 kinds_[kind % kFlankKinds].reaches[color]);
}

bool Lines::has_stones(std::size_t kind) const {
  const auto is_bare = [&](std::size_t flank) {
    return std::ranges::all_of(kinds_[flank].reaches, std::has_single_bit<Reach>);
  };
  return !is_bare(kind / kFlankKinds) || !is_bare(kind % kFlankKinds);
}

Flanks Lines::example_of(std::size_t kind) const {
  return {mirrored(kinds_[kind / kFlankKinds].example), kinds_[kind % kFlankKinds].example};
}

}  // namespace quadrille::omok::network
