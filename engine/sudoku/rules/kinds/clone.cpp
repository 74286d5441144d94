// Cells that hold the same digit: those of two shapes, or of a line read from both ends.

#include <algorithm>
#include <functional>

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_clone(const Clue& clue, const Surroundings& around, Constraints& out) {
  const Relation same(around.geometry.side(), std::equal_to{});
  for (std::size_t i = 0; i < std::min(clue.cells.size(), clue.partners.size()); ++i) {
    add_chain({clue.cells[i], clue.partners[i]}, same, out);
  }
}

void constrain_palindrome(const Clue& clue, const Surroundings& around, Constraints& out) {
  const Relation same(around.geometry.side(), std::equal_to{});
  const std::vector<Cell>& line = clue.cells;
  for (std::size_t i = 0; i < line.size() / 2; ++i)
    add_chain({line[i], line[line.size() - 1 - i]}, same, out);
}

}  // namespace

const Rule kClone{.key = "clone", .form = Rule::Form::kCellList, .constrain = constrain_clone};
const Rule kPalindrome{
    .key = "palindrome", .form = Rule::Form::kLineList, .constrain = constrain_palindrome};

}  // namespace quadrille::sudoku::rule
