#include "omok/coach/review.h"

#include <algorithm>
#include <utility>

#include "omok/coach/hint.h"
#include "omok/coach/levels.h"
#include "omok/solve/analyzer.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr std::int64_t kNodesPerPosition = 50'000;
constexpr std::int64_t kDefenceNodes = 7'500'000;  // For the whole game.
constexpr std::int64_t kSetUpNodes = 1000;         // What starting on a position costs.
constexpr double kMarkedLoss = 0.25;               // A loss of this much chance is marked.

}  // namespace

Review::Review(Engine& engine, std::vector<State> states)
    : engine_(&engine),
      states_(std::move(states)),
      assessments_(states_.size()),
      waiting_(states_.size()),
      defence_nodes_left_(kDefenceNodes) {}

double Review::progress() const {
  return 1 - (static_cast<double>(waiting_) / static_cast<double>(states_.size()));
}

void Review::advance() {
  for (std::int64_t spent = 0; spent < kSliceNodes / 2 && !is_done();)
    spent += kSetUpNodes + (defence_ ? defend(waiting_ - 1) : glance(waiting_ - 1));
}

std::optional<Point> Review::played(std::size_t index) const {
  const State& state = states_[index];
  if (index + 1 == states_.size() || !state.opening.is_settled() ||
      states_[index + 1].has_just_passed())
    return std::nullopt;
  return states_[index + 1].moves.back();
}

Variation Review::played_line(std::size_t index) const {
  return assessments_[index + 1]->best.after(*played(index));
}

bool Review::is_suspect(std::size_t index) const {
  return !losing_move_ && states_[index].to_move == loser_ && played(index);
}

std::int64_t Review::glance(std::size_t index) {
  const State& state = states_[index];
  if (state.result != BoardResult::kOpen) {
    note(index, {.best = {.score = final_score(state)}});
    return 0;
  }
  Analyzer analyzer(*engine_, engine_->position(state), 1);
  analyzer.advance(Budget::nodes(kNodesPerPosition));
  Assessment assessment{.best = analyzer.lines().front()};
  if (analyzer.proof()) assessment.proven_win = hint_from(*engine_, analyzer).reason.tactic;

  // The move that was played has been searched one ply deeper, and with hindsight.
  if (played(index) && !assessment.proven_win) {
    if (is_suspect(index) && !is_loss(assessment.best.score)) {
      defence_.emplace(*engine_, state, played_line(index), defence_nodes_left_);
      return analyzer.nodes();
    }
    const Variation line = played_line(index);
    const bool agrees = line.move() == assessment.best.move() && !is_decided(assessment.best.score);
    if (agrees || line.score > assessment.best.score) assessment.best = line;
  }
  if (is_suspect(index) && assessment.proven_win) losing_move_ = index;
  note(index, assessment);
  return analyzer.nodes();
}

std::int64_t Review::defend(std::size_t index) {
  using enum DefenceSearch::Answer;
  const std::int64_t nodes = defence_->advance();
  defence_nodes_left_ -= nodes;
  if (const auto answer = defence_->answer()) {
    if (answer == kHolds || answer == kMayHold) losing_move_ = index;
    if (answer == kMayHold || answer == kSeemsLost) is_unsure_ = true;
    note(index, {.best = defence_->best()});
    defence_.reset();
  }
  return nodes;
}

Tactic Review::missed_tactic(std::size_t index, Point best) {
  const Position position = engine_->position(states_[index]);
  const Tactic tactic = hint_for(*engine_, position, best, std::nullopt).reason.tactic;
  if (tactic != Tactic::kBlockThree && tactic != Tactic::kBrokenThree) return tactic;
  Candidates blocks;
  list_defences(position, blocks, false);
  return std::ranges::contains(blocks, played(index), &Candidate::point) ? Tactic::kRightDefence
                                                                         : tactic;
}

void Review::note(std::size_t index, Assessment assessment) {
  const Color mover = states_[index].to_move;
  const Score score = assessment.best.score;
  if (index + 1 == states_.size() && is_decided(score))
    loser_ = is_loss(score) ? mover : opponent(mover);
  if (played(index) && played(index) != assessment.best.move()) {
    assessment.missed = assessment.proven_win ? *assessment.proven_win
                                              : missed_tactic(index, assessment.best.move());
  }
  assessments_[index] = std::move(assessment);
  waiting_ = index;
}

std::optional<Tactic> Review::overlooked_block(std::size_t index) const {
  if (index < waiting_ || !played(index)) return std::nullopt;
  const std::optional<Tactic> win = assessments_[index + 1]->proven_win;
  if (!win || assessments_[index]->best.score <= played_line(index).score) return std::nullopt;
  switch (*win) {
    case Tactic::kFive: return Tactic::kBlockFour;
    case Tactic::kOpenFour: return Tactic::kBlockThree;
    case Tactic::kDoubleFour:
    case Tactic::kFourThree:
    case Tactic::kDoubleThree: return Tactic::kBlockFork;
    default: return std::nullopt;
  }
}

std::vector<BadMove> Review::bad_moves() const {
  using enum BadMove::Kind;
  std::vector<BadMove> found;
  for (std::size_t index = waiting_; index + 1 < states_.size(); ++index) {
    const Assessment& before = *assessments_[index];
    if (!played(index) || played(index) == before.best.move()) continue;
    const Score after = played_line(index).score;
    const double given_up = win_chance(before.best.score) - win_chance(after);

    if (index == losing_move_) {
      found.push_back({index, kLosing});
    } else if (given_up >= kMarkedLoss && !before.proven_win) {
      found.push_back({index, kMistake});
    }
    if (before.proven_win && !is_win(after)) found.push_back({index, kMissedWin});
  }
  return found;
}

}  // namespace quadrille::omok
