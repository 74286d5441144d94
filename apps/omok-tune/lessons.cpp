#include "omok-tune/lessons.h"

#include <cmath>

#include "omok/solve/tactics.h"

namespace quadrille::omok::tune {
namespace {

// How much of a position's target comes from what happened later, and not from its own search.
constexpr double kHindsight = 0.8;

// Each mover's chance, from its own search and, unless it then explored, from those that followed.
std::vector<double> targets_of(const TrainingGame& game) {
  std::vector<double> targets(game.turns.size());
  for (std::size_t i = targets.size(); i-- > 0;) {
    const Turn& turn = game.turns[i];
    targets[i] = win_chance(turn.score);
    if (i + 1 < targets.size() && turn.played == turn.best && !is_decided(turn.score)) {
      targets[i] = std::lerp(targets[i], 1 - targets[i + 1], kHindsight);
    }
  }
  return targets;
}

bool is_quiet(Position& position, FourChaser& fours) {
  Candidates scratch;
  Budget budget = Budget::unlimited();
  return !position.has_threat(opponent(position.to_move()), Threat::kFive) &&
         !evident_win(position, scratch) && !fours.chase(position, budget);
}

}  // namespace

void for_each_lesson(const RuleTables& tables, const TrainingGame& game,
                     const std::function<void(const Lesson&)>& learn) {
  thread_local FourChaser fours;
  Position position(tables, game.setup.board(), Color::kBlack);
  for (const Point stone : game.opening) position.play(stone);
  const std::vector<double> targets = targets_of(game);
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    const auto [played, best, score] = game.turns[i];
    if (is_quiet(position, fours)) learn({position, is_loss(score) ? kNowhere : best, targets[i]});
    position.play(played);
  }
}

}  // namespace quadrille::omok::tune
