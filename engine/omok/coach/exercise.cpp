#include "omok/coach/exercise.h"

#include <algorithm>
#include <utility>

#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr int kLongestWinByThreats = 5;

Exercise::Goal goal_of(Tactic tactic) {
  using enum Tactic;
  switch (tactic) {
    case kBlockFour:
    case kBlockThree:
    case kBrokenThree:
    case kBlockFork:
    case kStopFours:
    case kRightDefence: return Exercise::Goal::kHold;
    case kOpenThree: return Exercise::Goal::kThree;
    case kWinByFours: return Exercise::Goal::kWinByFours;
    default: return Exercise::Goal::kSoonestWin;
  }
}

}  // namespace

Exercise::Exercise(Engine& engine, Tactic tactic, Position start)
    : engine_(&engine),
      wins_(engine),
      tactic_(tactic),
      position_(std::move(start)),
      goal_(goal_of(tactic)) {}

std::optional<Exercise> Exercise::pose(Engine& engine, Tactic tactic, Position start) {
  Exercise exercise(engine, tactic, std::move(start));
  Position& position = exercise.position_;
  Wins& wins = exercise.wins_;
  std::optional<Proof> proof;
  switch (exercise.goal_) {
    case Goal::kSoonestWin: proof = wins.within(position, kLongestWinByThreats); break;
    case Goal::kWinByFours: proof = wins.by_fours(position); break;
    case Goal::kHold: proof = wins.threatened(position); break;
    case Goal::kThree:
      return wins.threatened(position) ? std::nullopt : std::optional(std::move(exercise));
  }
  if (!proof) return std::nullopt;
  exercise.moves_ = proof->moves;
  return exercise;
}

void Exercise::play(Point move, Point reply) {
  position_.play(move);
  position_.play(reply);
  --moves_;
}

std::vector<Point> Exercise::answers() {
  std::vector<Point> points = position_.board().points_with(Stone::kEmpty);
  std::erase_if(points, [&](Point point) { return !is_right(point); });
  return points;
}

Exercise::Judgement Exercise::judge(Point move) {
  using enum Fault;
  const bool attacks = goal_ == Goal::kSoonestWin || goal_ == Goal::kWinByFours;
  if (is_right(move)) {
    if (!attacks) return {.ruling = Ruling::kSolved};
    std::vector<Point> rest = win_with(move).value().line;
    rest.erase(rest.begin());
    return {.ruling = rest.empty() ? Ruling::kSolved : Ruling::kRight, .line = std::move(rest)};
  }
  if (auto loss = loss_after(move)) return {.fault = kLoses, .line = std::move(loss->line)};
  if (!attacks) return {.fault = kNoThree};
  const Threat made = position_.threat_at(position_.to_move(), move);
  if (goal_ == Goal::kWinByFours && !has(made, Threat::kFour)) return {.fault = kNotAFour};
  return {.fault = has(made, Threat::kThree | Threat::kFour) ? kStopped : kNoThreat};
}

Hint Exercise::worked_answer(const std::vector<Point>& answers) {
  std::vector<Hint> hints;
  for (const Point move : answers) {
    const bool attacks = goal_ == Goal::kSoonestWin || goal_ == Goal::kWinByFours;
    hints.push_back(hint_for(*engine_, position_, move, attacks ? win_with(move) : std::nullopt));
  }
  return std::ranges::min(hints, {}, [&](const Hint& hint) {
    return std::pair(hint.reason.tactic != tactic_, hint.reason.count.value_or(0));
  });
}

bool Exercise::is_right(Point move) {
  const Color us = position_.to_move();
  if (!position_.allows(us, move)) return false;
  if (goal_ == Goal::kHold) return !loss_after(move);
  if (goal_ != Goal::kThree) return win_with(move).has_value();
  return lines_through(position_, us, move, Shape::kOpenThree).size() >
         lines_through(position_, us, move, Shape::kFour).size();
}

std::optional<Proof> Exercise::win_with(Point move) {
  return goal_ == Goal::kWinByFours
             ? wins_.by_move(position_, move, AttackingMoves::kFours, Wins::kMostFours)
             : wins_.by_move(position_, move, AttackingMoves::kThrees, moves_);
}

// A four of one's own only puts the question off, so it is asked again after the block.
std::optional<Proof> Exercise::loss_after(Point move) {
  const Color us = position_.to_move();
  if (wins_.by_move(position_, move, AttackingMoves::kFours, 2)) return std::nullopt;
  position_.play(move);
  std::optional<Proof> loss = wins_.evident(position_);
  if (!loss && goal_ == Goal::kHold && position_.has_threat(us, Threat::kFive)) {
    Candidates blocks;
    list_blocks(position_, blocks);
    position_.play(blocks.front().point);
    loss = wins_.threatened(position_).transform(
        [](const Proof& later) { return Proof{later.moves, {}}; });
    position_.undo();
  }
  position_.undo();
  return loss;
}

}  // namespace quadrille::omok
