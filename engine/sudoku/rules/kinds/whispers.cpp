// Neighbors on a line differ by at least so much: by default, half of the digits.

#include <cstdlib>

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

void constrain_whispers(const Clue& clue, const Surroundings& around, Constraints& out) {
  const int side = around.geometry.side();
  const int least = clue.value_or((side + 1) / 2);
  add_chain(clue.cells,
            Relation(side, [&](int one, int other) { return std::abs(one - other) >= least; }),
            out);
}

}  // namespace

const Rule kWhispers{
    .key = "whispers", .form = Rule::Form::kLineList, .constrain = constrain_whispers};

}  // namespace quadrille::sudoku::rule
