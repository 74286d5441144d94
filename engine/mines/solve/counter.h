#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/solve/diagram.h"
#include "mines/solve/frontier.h"
#include "mines/solve/tally.h"

namespace quadrille::mines {

enum class Counted : std::uint8_t { kExactly, kNoLayout, kOverBudget };
enum class Proof : std::uint8_t { kFound, kNoneExists, kGaveUp };

// Exact reasoning about all the unknown cells at once. One Counter serves many positions in turn
// and keeps its memory, since a guess looks at dozens of them.
class Counter {
 public:
  // Lays out the ways to satisfy `clues`, which must have had the single-number rule applied.
  Counted survey(const Knowledge& knowledge, std::span<const Index> clues, Budget& budget);
  // After a survey: marks what those numbers prove without the count of mines, and says if any.
  bool mark_proven_by_numbers(Knowledge& knowledge) const;

  // After a complete survey: counts the layouts of the whole board.
  Counted count_surveyed(const Knowledge& knowledge, Budget& budget);
  // Applies the local rules, surveys all the numbers and counts.
  Counted count(Knowledge& knowledge, Budget& budget);
  [[nodiscard]] Wide layouts() const;

  // After a count: works out the chances of a mine.
  void find_chances();
  [[nodiscard]] double box_chance(int box) const { return chances_[box]; }
  [[nodiscard]] double interior_chance() const { return chances_.back(); }
  // The chance for each cell of `knowledge`, decided ones included.
  [[nodiscard]] std::vector<double> cell_chances(const Knowledge& knowledge) const;
  // Marks the cells whose chance is 0 or 1, and says if there were any.
  bool mark_proven_by_count(Knowledge& knowledge) const;

  // Reasons, cheapest rule first, until a cell is proven safe. If there is none, the count and the
  // chances are those of `knowledge` as it is left.
  Proof prove_safe_cell(Knowledge& knowledge, Budget& budget);

  [[nodiscard]] const Frontier& frontier() const { return frontier_; }
  [[nodiscard]] const Diagram& diagram() const { return diagram_; }

 private:
  Frontier frontier_;
  Diagram diagram_;
  Tally<double> plain_tally_;
  Tally<Wide> wide_tally_;
  bool is_wide_ = false;
  std::vector<double> chances_;
};

}  // namespace quadrille::mines
