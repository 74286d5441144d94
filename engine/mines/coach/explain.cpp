#include "mines/coach/explain.h"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "mines/coach/reasons.h"
#include "mines/coach/skills.h"

namespace quadrille::mines {
namespace {

// Reasons as a person would, with the simplest rule that gives anything, and writes each step down.
class Explainer {
 public:
  Explainer(const Position& position, std::span<const Pos> known_mines, std::span<const Pos> goals)
      : knowledge_(position), is_goal_(knowledge_.end_index()) {
    for (const Pos mine : known_mines) knowledge_.mark_mine(knowledge_.index_of(mine));
    for (const Pos goal : goals) {
      goals_.push_back(knowledge_.index_of(goal));
      is_goal_[goals_.back()] = true;
    }
  }

  std::vector<Step> run(Budget& budget) {
    while (!arrived_ && budget.spend(std::ssize(knowledge_.clues()))) {
      if (take_singles() || take_pair()) continue;
      const std::optional<Reason> reason = wider_reason(knowledge_, goals_, budget);
      if (!reason) break;
      take(*reason);
    }
    return arrived_ ? steps_that_matter() : std::vector<Step>{};
  }

 private:
  [[nodiscard]] bool reaches_goal(const Reason& reason) const {
    const auto is_goal = [&](Index cell) { return is_goal_[cell]; };
    return std::ranges::any_of(reason.safe, is_goal) || std::ranges::any_of(reason.mines, is_goal);
  }

  // One that reaches a goal if there is any. Otherwise all, since each may enable others.
  bool take_singles() {
    const std::size_t steps_before = steps_.size();
    for (const bool needs_goal : {true, false}) {
      for (const Index clue : knowledge_.clues()) {
        const std::optional<Reason> reason = single_reason(knowledge_, clue);
        if (reason && (!needs_goal || reaches_goal(*reason))) take(*reason);
        if (arrived_) return true;
      }
    }
    return steps_.size() > steps_before;
  }

  bool take_pair() {
    // The patterns that are named by their digits are alike to learn, and the longer says more.
    const auto rank = [&](const Reason& reason) {
      const Technique level =
          std::max(classify(describe(reason, knowledge_)), Technique::kOneTwoTwoOne);
      return std::tuple(!reaches_goal(reason), level, reason.pattern);
    };
    std::optional<Reason> best;
    std::tuple<bool, Technique, Pattern> best_rank;
    for (const Index clue : knowledge_.clues()) {
      for (const Reach reach : kReaches) {
        std::optional<Reason> reason = pair_reason(knowledge_, clue, reach);
        if (!reason) continue;
        const auto its_rank = rank(*reason);
        if (best && its_rank >= best_rank) continue;
        best = std::move(reason);
        best_rank = its_rank;
      }
    }
    if (best) take(*best);
    return best.has_value();
  }

  void take(const Reason& reason) {
    steps_.push_back(describe(reason, knowledge_));
    for (const Index cell : reason.safe) knowledge_.mark_safe(cell);
    for (const Index cell : reason.mines) knowledge_.mark_mine(cell);
    arrived_ = reaches_goal(reason);
  }

  // Walks back from the last step. A step leans on what was decided beside its numbers, and the
  // count of mines leans on everything.
  std::vector<Step> steps_that_matter() {
    if (steps_.back().pattern == Pattern::kCount) return std::move(steps_);
    Grid<std::uint8_t> leaned_on(knowledge_.size());
    const auto matters = [&](Pos cell) { return leaned_on[cell] != 0; };
    std::vector<Step> kept;
    for (Step& step : steps_ | std::views::reverse) {
      const bool is_needed =
          std::ranges::any_of(step.safe, matters) || std::ranges::any_of(step.mines, matters);
      if (!kept.empty() && !is_needed) continue;
      for (const Pos number : step.numbers) {
        for_each_neighbor(knowledge_.size(), number, [&](Pos cell) { leaned_on[cell] = 1; });
      }
      kept.push_back(std::move(step));
    }
    std::ranges::reverse(kept);
    return kept;
  }

  Knowledge knowledge_;
  std::vector<Index> goals_;
  std::vector<bool> is_goal_;
  std::vector<Step> steps_;
  bool arrived_ = false;
};

}  // namespace

std::vector<Step> explain(const Position& position, std::span<const Pos> known_mines,
                          std::span<const Pos> goals, Budget& budget) {
  if (goals.empty()) return {};
  return Explainer(position, known_mines, goals).run(budget);
}

}  // namespace quadrille::mines
