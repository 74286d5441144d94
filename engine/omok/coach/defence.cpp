#include "omok/coach/defence.h"

#include <utility>

#include "omok/coach/levels.h"

namespace quadrille::omok {
namespace {

constexpr std::int64_t kPickNodes = 3 * kSliceNodes;
constexpr std::int64_t kCheckNodes = 50 * kSliceNodes;
constexpr std::int64_t kShortCheckNodes = 3 * kSliceNodes;
// A move that leaves the opponent this far ahead nearly always loses to a longer search.
constexpr Score kHopeless = 5 * kOdds;
// The same, where the check had to be cut short.
constexpr Score kRisky = 2 * kOdds;

}  // namespace

DefenceSearch::DefenceSearch(Engine& engine, State state, Variation played, std::int64_t nodes)
    : engine_(&engine),
      state_(std::move(state)),
      nodes_left_(nodes),
      rejected_{played.move()},
      best_(std::move(played)) {
  begin_pick();
}

std::int64_t DefenceSearch::advance() {
  if (answer_) return 0;
  Budget budget = Budget::nodes(kSliceNodes);
  while (search_->deepen(budget) && !is_decided(search_->best().score)) {
  }
  search_nodes_ += budget.spent();
  nodes_left_ -= budget.spent();
  candidate_ ? judge_check() : judge_pick();
  return budget.spent();
}

void DefenceSearch::begin_pick() {
  candidate_.reset();
  search_ = engine_->search(engine_->position(state_));
  search_nodes_ = 0;
  if (!search_->rule_out(rejected_)) give_up();
}

void DefenceSearch::judge_pick() {
  const Variation pick = search_->best();
  if (is_loss(pick.score) && search_->is_settled()) {
    if (pick.score > best_.score) best_ = pick;
    give_up();
    return;
  }
  if (search_nodes_ < kPickNodes && !search_->is_settled() && search_->move_count() > 1) return;
  const State next = Game::apply(state_, pick.move()).value();
  if (next.result != BoardResult::kOpen) {
    best_ = Variation{.score = final_score(next)}.after(pick.move());
    answer_ = Answer::kHolds;
    return;
  }
  candidate_ = pick.move();
  search_ = engine_->search(engine_->position(next));
  search_nodes_ = 0;
}

void DefenceSearch::judge_check() {
  const Score theirs = search_->best().score;
  const bool is_through = search_->is_settled() || search_nodes_ >= kCheckNodes;
  const bool is_cut_short = nodes_left_ <= 0 && search_nodes_ >= kShortCheckNodes;
  if (!is_through && !is_cut_short && !is_win(theirs)) return;

  const Variation line = search_->best().after(*candidate_);
  if (theirs < (is_through ? kHopeless : kRisky)) {
    best_ = line;
    answer_ = is_through ? Answer::kHolds : Answer::kMayHold;
    return;
  }
  if (line.score > best_.score) best_ = line;
  reject_candidate();
}

void DefenceSearch::reject_candidate() {
  rejected_.push_back(*candidate_);
  begin_pick();
  if (!answer_ && nodes_left_ <= 0) answer_ = Answer::kSeemsLost;
}

void DefenceSearch::give_up() {
  answer_ = is_loss(best_.score) ? Answer::kLost : Answer::kSeemsLost;
}

}  // namespace quadrille::omok
