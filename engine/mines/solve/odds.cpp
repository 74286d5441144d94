#include "mines/solve/odds.h"

#include "mines/solve/counter.h"
#include "mines/solve/estimate.h"

namespace quadrille::mines {
namespace {

std::unexpected<Error> impossible_count(const Position& position) {
  return fail("mines.impossible_count", "no layout of {mines} mines fits these numbers",
              {{"mines", position.mines}});
}

}  // namespace

Result<Odds> find_odds(const Position& position, Budget& budget) {
  // Before any reasoning, which could put the blame on a neighbor.
  if (const auto checked = check_numbers_have_room(position); !checked) return pass_on(checked);

  Knowledge knowledge(position);
  Counter counter;
  const Counted counted = counter.count(knowledge, budget);
  std::vector<double> chances;
  if (counted == Counted::kExactly) {
    counter.find_chances();
    chances = counter.cell_chances(knowledge);
  } else if (counted == Counted::kOverBudget) {
    counter.mark_proven_by_numbers(knowledge);
    chances = estimate_chances(knowledge);
  }

  for (const auto broken : {knowledge.broken_number(), counter.diagram().broken_number()}) {
    if (broken) return impossible_number(position, knowledge.pos_of(*broken));
  }
  const int left = knowledge.mines_left();
  if (counted == Counted::kNoLayout || left < 0 || left > knowledge.unknown_count()) {
    return impossible_count(position);
  }

  Odds odds{.chances = Grid<double>(position.size()), .exact = counted == Counted::kExactly};
  for_each_cell(position.size(),
                [&](Pos cell) { odds.chances[cell] = chances[knowledge.index_of(cell)]; });
  return odds;
}

std::vector<Pos> safe_cells(const Position& position, const Odds& odds) {
  std::vector<Pos> cells;
  for_each_cell(position.size(), [&](Pos cell) {
    if (!position.is_open(cell) && odds.chances[cell] == 0) cells.push_back(cell);
  });
  return cells;
}

std::optional<Pos> safest_cell(const Position& position, const Odds& odds) {
  std::optional<Pos> safest;
  for_each_cell(position.size(), [&](Pos cell) {
    const double lowest = safest ? odds.chances[*safest] : 1;
    if (!position.is_open(cell) && odds.chances[cell] < lowest) safest = cell;
  });
  return safest;
}

}  // namespace quadrille::mines
