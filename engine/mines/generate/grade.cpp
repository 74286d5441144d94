#include "mines/generate/grade.h"

#include <algorithm>

namespace quadrille::mines {
namespace {

constexpr std::int64_t kGradingNodes = 50'000'000;

// Which cells the first stall settles decides whether there is a second, so it settles all that are
// certain. Later stalls cannot change the grade, and any safe cell will do.
Proof get_unstuck(Logic needed, Knowledge& knowledge, Counter& counter, Budget& budget) {
  if (needed == Logic::kEvil) return counter.prove_safe_cell(knowledge, budget);
  if (counter.count(knowledge, budget) != Counted::kExactly) return Proof::kGaveUp;
  counter.find_chances();
  counter.mark_proven_by_count(knowledge);
  return knowledge.has_safe() ? Proof::kFound : Proof::kNoneExists;
}

}  // namespace

Grade grade(const Layout& layout, Pos start) {
  Counter counter;
  Budget budget = Budget::nodes(kGradingNodes);
  return grade_up_to(Logic::kEvil, layout, start, counter, budget);
}

Grade grade_up_to(Logic hardest, const Layout& layout, Pos start, Counter& counter,
                  Budget& budget) {
  Knowledge knowledge(layout.size(), layout.mines());
  knowledge.mark_safe(knowledge.index_of(start));
  for (Logic needed = Logic::kEasy; needed <= hardest;) {
    while (const auto cell = knowledge.take_safe()) {
      knowledge.open(*cell, layout.number(knowledge.pos_of(*cell)));
      budget.spend();
    }
    knowledge.apply_singles();
    const int left = knowledge.mines_left();
    if (left == 0 || left == knowledge.unknown_count()) return {needed};
    if (knowledge.has_safe()) continue;
    if (knowledge.apply_pair()) {
      needed = std::max(needed, Logic::kMedium);
      continue;
    }
    needed = needed < Logic::kHard ? Logic::kHard : Logic::kEvil;
    if (needed > hardest) break;
    const Proof proof = get_unstuck(needed, knowledge, counter, budget);
    if (proof != Proof::kFound) return {.exact = proof == Proof::kNoneExists};
  }
  return {};
}

}  // namespace quadrille::mines
