// Digits rise from the bulb. On a slow thermometer they may also stay level.

#include <functional>

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

template <class Rises>
void constrain_thermometer(const Clue& clue, const Surroundings& around, Constraints& out) {
  add_chain(clue.cells, Relation(around.geometry.side(), Rises{}), out);
}

}  // namespace

const Rule kThermometer{.key = "thermometer",
                        .form = Rule::Form::kLineList,
                        .family = Rule::Family::kThermometer,
                        .groups = all_of_its_cells,
                        .constrain = constrain_thermometer<std::less<>>};
const Rule kSlowThermometer{.key = "slowthermometer",
                            .form = Rule::Form::kLineList,
                            .family = Rule::Family::kThermometer,
                            .constrain = constrain_thermometer<std::less_equal<>>};

}  // namespace quadrille::sudoku::rule
