#include "omok/coach/review.h"

#include <algorithm>

#include "omok/coach/hint.h"
#include "omok/coach/levels.h"
#include "omok/solve/analyzer.h"

namespace quadrille::omok {
namespace {

constexpr std::int64_t kNodesPerPosition = 50'000;
constexpr std::int64_t kSetUpNodes = 1000;  // What starting on a position costs.
constexpr double kMistake = 0.25;           // A loss of this much chance is marked.

}  // namespace

Review::Review(Engine& engine, std::vector<State> states)
    : engine_(&engine),
      states_(std::move(states)),
      assessments_(states_.size()),
      waiting_(states_.size()) {}

double Review::progress() const {
  return 1 - (static_cast<double>(waiting_) / static_cast<double>(states_.size()));
}

void Review::advance() {
  for (std::int64_t spent = 0; spent < kSliceNodes / 2 && !is_done();)
    spent += kSetUpNodes + assess(--waiting_);
}

std::optional<Point> Review::played(std::size_t index) const {
  const State& state = states_[index];
  if (index + 1 == states_.size() || !state.opening.holder(state.to_move)) return std::nullopt;
  return states_[index + 1].moves.back();
}

Score Review::score_after(std::size_t index) const {
  const Score next = assessments_[index + 1]->best.score;
  if (!is_decided(next)) return -next;
  return is_win(next) ? 1 - next : -1 - next;
}

std::int64_t Review::assess(std::size_t index) {
  const State& state = states_[index];
  if (state.result != BoardResult::kOpen) {
    assessments_[index] = {.best = {.score = final_score(state)}};
    return 0;
  }
  Analyzer analyzer(*engine_, engine_->position(state), 1);
  analyzer.advance(Budget::nodes(kNodesPerPosition));
  Assessment assessment{.best = analyzer.lines().front()};
  if (analyzer.proof()) assessment.proven_win = hint_from(*engine_, analyzer).reason.tactic;

  // The move that was played has been searched one ply deeper, and with hindsight.
  const std::optional<Point> move = played(index);
  const bool agrees = move == assessment.best.move() && !is_decided(assessment.best.score);
  if (move && (agrees || (score_after(index) > assessment.best.score && !assessment.proven_win))) {
    assessment.best = {.score = score_after(index), .moves = assessments_[index + 1]->best.moves};
    assessment.best.moves.insert(assessment.best.moves.begin(), *move);
  }
  assessments_[index] = assessment;
  return analyzer.nodes();
}

std::vector<BadMove> Review::bad_moves() const {
  std::vector<BadMove> found;
  bool loss_explained = false;
  for (std::size_t index = states_.size() - 1; index-- > waiting_;) {
    const Assessment& before = *assessments_[index];
    if (!played(index) || played(index) == before.best.move()) continue;
    const Score after = score_after(index);
    const Score at_end = assessments_.back()->best.score;
    const bool lost_in_the_end =
        is_loss(states_.back().to_move == states_[index].to_move ? at_end : -at_end);
    const double given_up = win_chance(before.best.score) - win_chance(after);

    if (before.proven_win && !is_win(after)) found.push_back({index, BadMove::Kind::kMissedWin});
    if (lost_in_the_end && is_loss(after) && !is_loss(before.best.score) &&
        !std::exchange(loss_explained, true)) {
      found.push_back({index, BadMove::Kind::kLosing});
    } else if (given_up >= kMistake && !before.proven_win) {
      found.push_back({index, BadMove::Kind::kMistake});
    }
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace quadrille::omok
