#include "omok/solve/evaluator.h"

#include <algorithm>

#include "omok/solve/position.h"

namespace quadrille::omok {
namespace {

using weights::Role;

constexpr int kWeightsPerScore = weights::kOne / kOdds;
constexpr unsigned kFlagSets = 1U << (weights::kFlags - 1);

std::size_t initiative_index(unsigned mover_flags, unsigned waiter_flags) {
  return ((mover_flags / 2) * kFlagSets) + (waiter_flags / 2);
}

}  // namespace

Evaluator::Side::Side(const weights::Set& set) : worth(kCrossCount) {
  for (std::size_t lane = 0; lane < weights::kLanes; ++lane) {
    move_order_weight[lane].resize(kCrossCount);
    for (int offset = 0; offset < kPointCount; ++offset)
      nearness[lane].push_back(set[weights::nearness(lane, offset)]);
  }
  for (std::size_t cross = 0; cross < worth.size(); ++cross) {
    const auto pairs = weights::pairs_of(static_cast<Cross>(cross));
    const auto sum = [&](std::size_t first_weight) {
      int total = 0;
      for (const std::size_t pair : pairs) total += set[first_weight + pair];
      return static_cast<std::int16_t>(total);
    };
    for (std::size_t lane = 0; lane < weights::kLanes; ++lane) {
      worth[cross][lane] = sum(weights::worth(lane, 0));
      move_order_weight[lane][cross] = sum(weights::move_order_weight(lane, 0));
    }
  }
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
  const auto pull_of = [&](Color color, Role role, Point latest) {
    const std::size_t lane = weights::lane(tempo_of(position), role);
    return [&position, color, latest,
            move_order_weight = sides_[mover]->move_order_weight[lane].data(),
            nearness = sides_[mover]->nearness[lane].data()](Point point) {
      return move_order_weight[std::to_underlying(position.cross(color, point))] +
             nearness[weights::offset_between(point, latest)];
    };
  };
  const auto attack = pull_of(mover, Role::kMover, position.played(2));
  const auto defence = pull_of(opponent(mover), Role::kWaiter, position.played(1));
  for (Candidate& move : moves)
    move.appeal = (attack(move.point) + defence(move.point)) / kWeightsPerScore;
}

weights::Tempo tempo_of(const Position& position) {
  return position.has_threat(opponent(position.to_move()), Threat::kWinningFour)
             ? weights::Tempo::kPressed
             : weights::Tempo::kFree;
}

}  // namespace quadrille::omok
