#include "omok/search/evaluator.h"

#include <algorithm>

#include "omok/search/position.h"

namespace quadrille::omok {
namespace {

using weights::Role;

constexpr int kWeightsPerScore = weights::kOne / kOdds;
constexpr unsigned kFlagSets = 1U << (weights::kFlags - 1);

std::vector<Evaluator::Lanes> sum_pairs(const weights::Set& set,
                                        std::size_t (*index)(std::size_t, std::size_t)) {
  std::vector<Evaluator::Lanes> sums(kCrossCount);
  for (std::size_t cross = 0; cross < sums.size(); ++cross) {
    for (const std::size_t pair : weights::pairs_of(static_cast<Cross>(cross))) {
      for (std::size_t lane = 0; lane < weights::kLanes; ++lane) {
        sums[cross][lane] = static_cast<std::int16_t>(sums[cross][lane] + set[index(lane, pair)]);
      }
    }
  }
  return sums;
}

std::size_t initiative_index(unsigned mover_flags, unsigned waiter_flags) {
  return ((mover_flags / 2) * kFlagSets) + (waiter_flags / 2);
}

}  // namespace

Evaluator::Side::Side(const weights::Set& set)
    : source(&set), worth(sum_pairs(set, weights::worth)), urge(sum_pairs(set, weights::urge)) {
  for (unsigned mine = 0; mine < kFlagSets; ++mine) {
    for (unsigned theirs = 0; theirs < kFlagSets; ++theirs) {
      int& sum = initiative.emplace_back();
      weights::for_each_initiative((mine * 2) + 1, (theirs * 2) + 1,
                                   [&](std::size_t weight) { sum += set[weight]; });
    }
  }
}

Evaluator::Evaluator(Rule rule) {
  const weights::Set& black = weights::tuned(rule, Color::kBlack);
  const weights::Set& white = weights::tuned(rule, Color::kWhite);
  sides_[Color::kBlack] = std::make_shared<Side>(black);
  sides_[Color::kWhite] = &white == &black ? sides_[Color::kBlack] : std::make_shared<Side>(white);
  for (const Color color : kColors) worth_[color] = sides_[color]->worth.data();
}

Score Evaluator::score(const Position& position) const {
  const Color mover = position.to_move();
  const Color waiter = opponent(mover);
  const weights::Tempo tempo = tempo_of(position);
  const int sum =
      position.tally()[mover][weights::lane(tempo, Role::kMover)] -
      position.tally()[waiter][weights::lane(tempo, Role::kWaiter)] +
      sides_[mover]->initiative[initiative_index(weights::flags_of(position.threats(mover)),
                                                 weights::flags_of(position.threats(waiter)))];
  return std::clamp(sum / kWeightsPerScore, -kMaxEstimate, kMaxEstimate);
}

void Evaluator::rate(const Position& position, Candidates& moves) const {
  const Color mover = position.to_move();
  const Side& side = *sides_[mover];
  const std::size_t own = weights::lane(tempo_of(position), Role::kMover);
  const std::size_t enemy = weights::lane(tempo_of(position), Role::kWaiter);
  const Point own_latest = position.played(2);
  const Point enemy_latest = position.played(1);
  for (Candidate& move : moves) {
    const int sum =
        side.urge[std::to_underlying(position.cross(mover, move.point))][own] +
        side.urge[std::to_underlying(position.cross(opponent(mover), move.point))][enemy] +
        (*side.source)[weights::nearness(own, move.point, own_latest)] +
        (*side.source)[weights::nearness(enemy, move.point, enemy_latest)];
    move.appeal = sum / kWeightsPerScore;
  }
}

weights::Tempo tempo_of(const Position& position) {
  return position.has_threat(opponent(position.to_move()), Threat::kWinningFour)
             ? weights::Tempo::kPressed
             : weights::Tempo::kFree;
}

}  // namespace quadrille::omok
