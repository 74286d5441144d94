#include "mines/generate/repair.h"

#include "mines/solve/counter.h"

namespace quadrille::mines {
namespace {

// One walk through the board from the start, which edits the mines wherever reasoning stalls. An
// edit may undo a reason given earlier, so only a walk without edits proves the board.
class Walk {
 public:
  Walk(Layout& layout, Logic hardest, Rng& rng, Budget& budget)
      : layout_(layout),
        hardest_(hardest),
        rng_(rng),
        budget_(budget),
        wanted_mines_(layout.mines()),
        knowledge_(layout.size(), layout.mines()) {}

  // Whether the board was cleared without an edit.
  bool run(Pos start) {
    knowledge_.mark_safe(knowledge_.index_of(start));
    bool edited = false;
    while (budget_.spend()) {
      reason_until_stalled();
      const int left = knowledge_.mines_left();
      if (left == 0 || left == knowledge_.unknown_count()) return !edited;
      if (reasons_past_stall()) continue;
      edited = true;
      if (knowledge_.clues().empty()) {
        breach_wall();
      } else {
        settle_a_number();
      }
    }
    return false;
  }

 private:
  void reason_until_stalled() {
    do {
      while (const auto cell = knowledge_.take_safe()) {
        knowledge_.open(*cell, layout_.number(knowledge_.pos_of(*cell)));
        budget_.spend();
      }
      knowledge_.apply_singles();
    } while (knowledge_.has_safe() || (hardest_ > Logic::kEasy && knowledge_.apply_pair()));
  }

  // A hard board may take the complete solver once, and an evil one at every stall.
  bool reasons_past_stall() {
    if (hardest_ < Logic::kHard) return false;
    budget_.spend(knowledge_.end_index() / kScansPerNode);
    if (counter_.prove_safe_cell(knowledge_, budget_) != Proof::kFound) return false;
    if (hardest_ == Logic::kHard) hardest_ = Logic::kMedium;
    return true;
  }

  // Makes all of some number's unknown cells mines, or all safe: whichever brings the count of
  // mines back towards the wanted one, at the number where that changes the fewest cells.
  void settle_a_number() {
    const int surplus = layout_.mines() - wanted_mines_;
    const bool fill = surplus == 0 ? rng_.below(2) == 0 : surplus < 0;
    const auto changes_at = [&](Index clue) {
      return fill ? knowledge_.unknown_around(clue) - knowledge_.need(clue) : knowledge_.need(clue);
    };
    const std::span<const Index> clues = knowledge_.clues();
    Index chosen = rng_.pick(clues);
    for (int tries = 0; tries < kNumbersToCompare && changes_at(chosen) > 1; ++tries) {
      chosen = std::ranges::min(chosen, rng_.pick(clues), {}, changes_at);
    }
    knowledge_.for_each_unknown(chosen, [&](Index cell) { edit(cell, fill); });
    budget_.spend(std::ssize(clues) / kScansPerNode);
  }

  // The rest of the board lies behind proven mines, where no number reaches: removes one of them.
  void breach_wall() {
    std::vector<Index> wall;
    for (Index cell = 0; cell < knowledge_.end_index(); ++cell) {
      if (knowledge_.fact(cell) == Fact::kMine && knowledge_.unknown_ring(cell) != 0) {
        wall.push_back(cell);
      }
    }
    edit(rng_.pick(wall), false);
    budget_.spend(knowledge_.end_index() / kScansPerNode);
  }

  void edit(Index cell, bool is_mine) {
    const Pos pos = knowledge_.pos_of(cell);
    if (layout_.is_mine(pos) == is_mine) return;
    layout_.set_mine(pos, is_mine);
    knowledge_.revise(cell, is_mine ? 1 : -1);
  }

  static constexpr int kNumbersToCompare = 16;
  static constexpr int kScansPerNode = 32;

  Layout& layout_;
  Logic hardest_;
  Rng& rng_;
  Budget& budget_;
  int wanted_mines_;
  Knowledge knowledge_;
  Counter counter_;
};

}  // namespace

bool repair(Layout& layout, Pos start, std::span<const Pos> places, Logic hardest, Rng& rng,
            Budget& budget) {
  const int wanted_mines = layout.mines();
  while (!budget.exhausted()) {
    if (Walk(layout, hardest, rng, budget).run(start)) return true;
    while (layout.mines() != wanted_mines && budget.spend()) {
      layout.set_mine(rng.pick(places), layout.mines() < wanted_mines);
    }
  }
  return false;
}

}  // namespace quadrille::mines
