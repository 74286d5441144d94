#pragma once
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/solve/counter.h"

namespace quadrille::mines {

// Judges a guess by what follows it: for each number that the cell may show, how safe the next
// moves would be. A safe cell to go on with counts as certain, so progress is rewarded.
class Lookahead {
 public:
  // `root` has no certain cell, `layouts` layouts, and these chances of a mine.
  Lookahead(const Knowledge& root, Wide layouts, std::span<const double> chances, Counter& counter,
            Budget& budget);

  // The best of the nearly safest cells; the best so far if the budget runs out.
  [[nodiscard]] Index choose();

 private:
  struct Prospect {
    double chance = 0;
    double outlook = 0;
  };

  [[nodiscard]] double safety(Index cell) const { return 1 - chances_[cell]; }
  void weigh_traps();
  [[nodiscard]] std::vector<Index> candidates() const;
  [[nodiscard]] double score(Index cell, double to_beat);
  [[nodiscard]] Prospect prospect_of(Index cell, int number);
  [[nodiscard]] Index safer_substitute(Index cell);

  const Knowledge& root_;
  Wide layouts_;
  std::span<const double> chances_;
  Counter& counter_;
  Budget& budget_;
  Knowledge next_;
  // For each cell, the share of layouts that a 50/50 which it belongs to would cost anyway.
  std::vector<double> lost_anyway_;
  std::vector<Index> free_guesses_;
};

}  // namespace quadrille::mines
