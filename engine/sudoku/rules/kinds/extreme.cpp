// A marked cell is above, or below, each neighbor that has not the same mark.

#include <functional>

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

template <class Compare>
void constrain_extreme(const Clue& clue, const Surroundings& around, Constraints& out) {
  CellSet unmarked = around.geometry.neighbors_of(clue.cells.front());
  for (const Clue& other : around.clues) {
    if (other.rule == clue.rule) unmarked.erase(other.cells.front());
  }
  const Relation relation(around.geometry.side(), Compare{});
  for (const Cell neighbor : unmarked) add_chain({clue.cells.front(), neighbor}, relation, out);
}

}  // namespace

const Rule kMaximum{
    .key = "maximum", .form = Rule::Form::kCell, .constrain = constrain_extreme<std::greater<>>};
const Rule kMinimum{
    .key = "minimum", .form = Rule::Form::kCell, .constrain = constrain_extreme<std::less<>>};

}  // namespace quadrille::sudoku::rule
