#include "sudoku/coach/sums.h"

#include <algorithm>
#include <iterator>

#include "sudoku/rules/constraints/combinations.h"

namespace quadrille::sudoku {
namespace {

bool counts_each_once(const Equation& equation) {
  return std::ranges::all_of(equation.terms, [](Term term) { return term.weight == 1; });
}

CellSet cells_named_in(const Equation& equation) {
  CellSet cells;
  for (const Term term : equation.terms) cells.insert(term.cell);
  return cells;
}

}  // namespace

Equation rest_of(const Equation& equation, const Board& board) {
  Equation rest{.total = equation.total};
  for (const Term term : equation.terms) {
    rest.total -= term.weight * value_of(board[term.cell]);
    if (board[term.cell] == Digit::kNone) rest.terms.push_back(term);
  }
  if (rest.terms.empty() ||
      std::ranges::any_of(rest.terms, [](Term term) { return term.weight > 0; }))
    return rest;
  for (Term& term : rest.terms) term.weight = -term.weight;
  rest.total = -rest.total;
  return rest;
}

std::optional<std::vector<DigitSet>> combinations_for(const Equation& rest, const Marks& candidates,
                                                      const Geometry& geometry) {
  const CellSet area = cells_named_in(rest);
  const auto sees_the_others = [&](Cell cell) {
    return geometry.peers_of(cell).includes(area - cell);
  };
  if (area.empty() || !counts_each_once(rest) || !std::ranges::all_of(area, sees_the_others))
    return std::nullopt;
  const std::vector<Cell> cells(std::from_range, area);
  std::vector<DigitSet> fitting;
  std::ranges::copy_if(combinations_of(area.size(), rest.total, geometry.side()),
                       std::back_inserter(fitting),
                       [&](DigitSet digits) { return may_hold(candidates, cells, digits); });
  std::ranges::sort(fitting, std::ranges::lexicographical_compare);
  return fitting;
}

std::optional<int> sum_of(CellSet cells, const Board& board, const Ruleset& rules) {
  const Geometry& geometry = rules.geometry();
  const int of_a_house = geometry.side() * (geometry.side() + 1) / 2;
  for (const HouseSet houses : {HouseSet{}, kRows, kColumns, kBoxes}) {
    CellSet left = cells;
    int sum = 0;
    for (const House house : houses& geometry.houses()) {
      if (!left.includes(geometry.cells_of(house))) continue;
      left -= geometry.cells_of(house);
      sum += of_a_house;
    }
    for (const Condition& condition : rules.stated()) {
      const Equation* equation = condition.constraint->equation();
      if (equation == nullptr || !counts_each_once(*equation)) continue;
      const Equation rest = rest_of(*equation, board);
      const CellSet empty = cells_named_in(rest);
      if (empty.empty() || !left.includes(empty)) continue;
      left -= empty;
      sum += rest.total;
    }
    for (const Cell cell : left) sum += value_of(board[cell]);
    if (filled_cells(board).includes(left)) return sum;
  }
  return std::nullopt;
}

}  // namespace quadrille::sudoku
