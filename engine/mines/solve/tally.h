#pragma once
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/solve/diagram.h"
#include "mines/solve/wide.h"

namespace quadrille::mines {

// The cells that touch no number, and the mines that they share with the frontier.
struct Interior {
  int cells = 0;
  int mines_left = 0;
};

// Counts the layouts that a diagram and the number of mines allow. Each node carries a series: how
// many paths reach it with each number of mines. `Count` is double where it cannot overflow, else
// Wide. Only positive terms are added, so a count is zero exactly when there is no such layout.
template <class Count>
class Tally {
 public:
  // The forward pass. False if the budget ran out.
  bool count(const Frontier& frontier, const Diagram& diagram, Interior interior, Budget& budget);
  [[nodiscard]] Count layouts() const { return layouts_; }

  // The backward pass, after a count above zero: the chance of a mine for a cell of each box and,
  // last, of the interior. It is exactly 0 or 1 only when that is certain.
  void find_chances(const Frontier& frontier, const Diagram& diagram, std::vector<double>& chances);

 private:
  // Terms for `fewest`, `fewest` + 1, ... mines, kept from `start` on in `ways_` and `futures_`.
  struct Series {
    int start = 0;
    int length = 0;
    int fewest = 0;
  };

  Series allot(int fewest, int most);
  void count_paths(const Frontier& frontier, const Diagram& diagram);
  bool multiply_components(const Diagram& diagram, Budget& budget);
  void weigh_by_interior();
  void share_out_futures();
  [[nodiscard]] double interior_chance() const;
  Wide factorial(int number);

  std::vector<Count> ways_;     // The ways to get here with so many mines.
  std::vector<Count> futures_;  // The ways to finish the whole board from here.
  std::vector<Series> of_node_;
  std::vector<Series> factors_;  // The components, then the products of pairs, up to that of all.
  std::vector<Wide> factorials_;
  int allotted_ = 0;
  Interior interior_;
  Count layouts_{};
};

extern template class Tally<double>;
extern template class Tally<Wide>;

}  // namespace quadrille::mines
