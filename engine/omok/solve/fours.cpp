#include "omok/solve/fours.h"

#include <algorithm>

#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr int kLongestChain = 12;
constexpr std::size_t kFailureSlots = 1U << 15U;

// Against a side with forbidden points even a bare four may win, as its block may be one of them.
Threat useful_fours(const Position& position) {
  const Color them = opponent(position.to_move());
  return position.has_threat(them, Threat::kSuspect) ? Threat::kFour
                                                     : Threat::kFourAndMore | Threat::kWinningFour;
}

}  // namespace

FourChaser::FourChaser() : steps_(kLongestChain + 1), failures_(kFailureSlots) {}

void FourChaser::clear() { std::ranges::fill(failures_, 0); }

std::optional<int> FourChaser::chase(Position& position, Budget& budget) {
  return extend(position, budget, 0);
}

std::optional<int> FourChaser::extend(Position& position, Budget& budget, std::size_t made) {
  const Color us = position.to_move();
  const Threat wanted = useful_fours(position);
  if (!position.has_threat(us, wanted) || made + 1 == steps_.size()) return std::nullopt;
  // A search from further down the chain was narrower, and says nothing about one from the start.
  const std::uint64_t key = position.key() + (made == 0 ? 0 : 1);
  std::uint32_t& failure = failures_[key % kFailureSlots];
  if (failure == key >> 32U) return std::nullopt;

  Candidates& fours = steps_[made].fours;
  const bool must_block = position.has_threat(opponent(us), Threat::kFive);
  if (must_block) {
    list_blocks(position, fours);
  } else {
    fours.clear();
    position.collect_threats(us, wanted, fours);
  }
  for (const Candidate& four : fours) {
    const bool follows = must_block ? has(position.threat_at(us, four.point), Threat::kFour)
                                    : made == 0 || are_aligned(four.point, position.played(2));
    if (!follows || !position.allows(us, four.point)) continue;
    if (const auto plies = try_four(position, budget, made, four.point)) return plies;
  }
  if (!budget.exhausted()) failure = static_cast<std::uint32_t>(key >> 32U);
  return std::nullopt;
}

std::optional<int> FourChaser::try_four(Position& position, Budget& budget, std::size_t made,
                                        Point four) {
  if (!budget.spend(2)) return std::nullopt;
  position.play(four);
  std::optional<int> longest;
  if (!position.has_threat(position.to_move(), Threat::kFive)) {
    longest = 3;
    Candidates& blocks = steps_[made].blocks;
    list_blocks(position, blocks);
    for (const Candidate& block : blocks) {
      position.play(block.point);
      std::optional<int> rest = evident_win(position, steps_[made + 1].blocks);
      if (!rest) rest = extend(position, budget, made + 1);
      position.undo();
      longest = rest.transform([&](int plies) { return std::max(*longest, plies + 2); });
      if (!longest) break;
    }
  }
  position.undo();
  return longest;
}

}  // namespace quadrille::omok
