#include "mines/solve/counter.h"

namespace quadrille::mines {
namespace {

// So many cells have at most 2^1000 layouts, which a double holds.
constexpr int kMaxPlainCells = 1000;

void mark(Knowledge& knowledge, Index cell, bool is_mine) {
  if (is_mine) {
    knowledge.mark_mine(cell);
  } else {
    knowledge.mark_safe(cell);
  }
}

bool is_certain(double chance) { return chance == 0 || chance == 1; }

}  // namespace

Counted Counter::survey(const Knowledge& knowledge, std::span<const Index> clues, Budget& budget) {
  frontier_.build(knowledge, clues);
  diagram_.build(knowledge, frontier_, budget);
  if (diagram_.broken_number()) return Counted::kNoLayout;
  return diagram_.is_complete() ? Counted::kExactly : Counted::kOverBudget;
}

bool Counter::mark_proven_by_numbers(Knowledge& knowledge) const {
  const int unknown_before = knowledge.unknown_count();
  for (int box = 0; box < std::ssize(frontier_.boxes()); ++box) {
    const ShortList& cells = frontier_.boxes()[box].cells;
    const unsigned allowed = diagram_.allowed_counts(box);
    if (allowed != 1 && allowed != 1U << cells.size()) continue;
    for (const Index cell : cells) mark(knowledge, cell, allowed != 1);
  }
  return knowledge.unknown_count() < unknown_before;
}

Counted Counter::count_surveyed(const Knowledge& knowledge, Budget& budget) {
  const Interior interior{.cells = knowledge.unknown_count() - frontier_.cell_count(),
                          .mines_left = knowledge.mines_left()};
  is_wide_ = knowledge.unknown_count() > kMaxPlainCells;
  const bool finished = is_wide_ ? wide_tally_.count(frontier_, diagram_, interior, budget)
                                 : plain_tally_.count(frontier_, diagram_, interior, budget);
  if (!finished) return Counted::kOverBudget;
  return layouts() == Wide{} ? Counted::kNoLayout : Counted::kExactly;
}

Counted Counter::count(Knowledge& knowledge, Budget& budget) {
  knowledge.propagate();
  if (knowledge.broken_number()) return Counted::kNoLayout;
  const Counted surveyed = survey(knowledge, knowledge.clues(), budget);
  return surveyed == Counted::kExactly ? count_surveyed(knowledge, budget) : surveyed;
}

Wide Counter::layouts() const {
  return is_wide_ ? wide_tally_.layouts() : Wide{plain_tally_.layouts()};
}

void Counter::find_chances() {
  if (is_wide_) {
    wide_tally_.find_chances(frontier_, diagram_, chances_);
  } else {
    plain_tally_.find_chances(frontier_, diagram_, chances_);
  }
}

std::vector<double> Counter::cell_chances(const Knowledge& knowledge) const {
  std::vector<double> chances(knowledge.end_index());
  for (Index cell = 0; cell < knowledge.end_index(); ++cell) {
    if (knowledge.is_unknown(cell)) chances[cell] = interior_chance();
    if (knowledge.fact(cell) == Fact::kMine) chances[cell] = 1;
  }
  for (int box = 0; box < std::ssize(frontier_.boxes()); ++box) {
    for (const Index cell : frontier_.boxes()[box].cells) chances[cell] = box_chance(box);
  }
  return chances;
}

bool Counter::mark_proven_by_count(Knowledge& knowledge) const {
  const int unknown_before = knowledge.unknown_count();
  for (int box = 0; box < std::ssize(frontier_.boxes()); ++box) {
    if (!is_certain(box_chance(box))) continue;
    for (const Index cell : frontier_.boxes()[box].cells)
      mark(knowledge, cell, box_chance(box) == 1);
  }
  if (is_certain(interior_chance())) {
    for (const Index cell : knowledge.unknown_cells()) {
      if (!frontier_.contains(cell)) mark(knowledge, cell, interior_chance() == 1);
    }
  }
  return knowledge.unknown_count() < unknown_before;
}

Proof Counter::prove_safe_cell(Knowledge& knowledge, Budget& budget) {
  for (;;) {
    if (knowledge.has_safe()) return Proof::kFound;
    knowledge.apply_singles();
    if (knowledge.has_safe() || knowledge.apply_pair()) continue;

    const Counted surveyed = survey(knowledge, knowledge.clues(), budget);
    if (mark_proven_by_numbers(knowledge)) continue;
    if (surveyed != Counted::kExactly) return Proof::kGaveUp;
    if (count_surveyed(knowledge, budget) != Counted::kExactly) return Proof::kGaveUp;
    find_chances();
    if (!mark_proven_by_count(knowledge)) return Proof::kNoneExists;
  }
}

}  // namespace quadrille::mines
