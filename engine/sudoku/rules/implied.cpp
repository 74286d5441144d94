#include "sudoku/rules/implied.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sudoku/rules/constraints/same_digits.h"
#include "sudoku/rules/constraints/sum.h"

namespace quadrille::sudoku {
namespace {

// Every run of rows, and of columns, the shortest first.
std::vector<HouseSet> runs_of_lines(int side) {
  std::vector<HouseSet> runs;
  for (int length = 1; length <= side; ++length) {
    for (const HouseKind kind : {HouseKind::kRow, HouseKind::kColumn}) {
      for (int first = 0; first + length <= side; ++first) {
        HouseSet& run = runs.emplace_back();
        for (int line = first; line < first + length; ++line) run.insert(house_at(kind, line));
      }
    }
  }
  return runs;
}

// Houses that do not overlap, and that a player would add up.
std::vector<HouseSet> areas_to_add_up(const Geometry& geometry) {
  std::vector<HouseSet> areas = runs_of_lines(geometry.side());
  for (const House house : geometry.houses() - kLines) areas.push_back({house});
  for (const House box : geometry.houses() & kBoxes) {
    CellSet beside;
    for (const Cell cell : geometry.cells_of(box)) beside |= geometry.neighbors_of(cell);
    for (const House other : geometry.houses_touching(beside) & kBoxes) {
      if (box < other) areas.push_back({box, other});
    }
  }
  std::ranges::stable_sort(areas, {}, &HouseSet::size);
  return areas;
}

struct KnownSum {
  CellSet cells;
  int total = 0;
  std::size_t clue = 0;
};

std::vector<KnownSum> known_sums(std::span<const Condition> stated) {
  std::vector<KnownSum> sums;
  for (const Condition& condition : stated) {
    const Equation* equation = condition.constraint->equation();
    const auto counts_once = [](Term term) { return term.weight == 1; };
    if (equation != nullptr && std::ranges::all_of(equation->terms, counts_once)) {
      sums.push_back({condition.constraint->area(), equation->total, condition.clue.value()});
    }
  }
  return sums;
}

struct Remainder {
  CellSet innies;
  CellSet outies;
  int total = 0;
  std::vector<std::size_t> sums;

  void take_away(const KnownSum& sum) {
    outies |= sum.cells - innies;
    innies -= sum.cells;
    total -= sum.total;
    sums.push_back(sum.clue);
  }
  [[nodiscard]] int size() const { return (innies | outies).size(); }
};

// With innies alone, with outies wherever they are fewer, and with outies wherever they can be.
std::vector<Remainder> remainders_of(CellSet area, int total, std::span<const KnownSum> sums) {
  Remainder inner{.innies = area, .total = total};
  for (const KnownSum& sum : sums) {
    if (inner.innies.includes(sum.cells)) inner.take_away(sum);
  }
  Remainder fewest = inner;
  Remainder outer = inner;
  for (const KnownSum& sum : sums) {
    const CellSet inside = sum.cells & area;
    const auto fits = [&](const Remainder& rest) {
      return !inside.empty() && rest.innies.includes(inside) && !rest.outies.intersects(sum.cells);
    };
    if (fits(fewest) && 2 * inside.size() > sum.cells.size()) fewest.take_away(sum);
    if (fits(outer)) outer.take_away(sum);
  }
  return {std::move(inner), std::move(fewest), std::move(outer)};
}

using Halves = std::pair<CellSet, CellSet>;

// Notes two sets of cells, and says whether they are new in either order.
bool is_news(std::vector<Halves>& seen, CellSet one, CellSet other) {
  if (std::ranges::contains(seen, Halves(one, other)) ||
      std::ranges::contains(seen, Halves(other, one)))
    return false;
  seen.emplace_back(one, other);
  return true;
}

}  // namespace

std::vector<Condition> implied_sums(std::span<const Condition> stated, const Geometry& geometry) {
  std::vector<Condition> conditions;
  const std::vector<KnownSum> sums = known_sums(stated);
  if (sums.empty()) return conditions;
  const int side = geometry.side();
  std::vector<Halves> seen;
  seen.reserve(sums.size());
  for (const KnownSum& sum : sums) seen.emplace_back(sum.cells, CellSet{});
  for (const HouseSet houses : areas_to_add_up(geometry)) {
    for (Remainder& rest :
         remainders_of(geometry.cells_of(houses), houses.size() * side * (side + 1) / 2, sums)) {
      if (rest.sums.empty() || rest.size() == 0 || rest.size() >= side ||
          !is_news(seen, rest.innies, rest.outies))
        continue;
      Equation equation{.total = rest.total};
      equation.add(rest.innies, 1);
      equation.add(rest.outies, -1);
      conditions.push_back({.constraint = std::make_unique<Sum>(equation, geometry),
                            .houses = houses,
                            .sums = std::move(rest.sums)});
    }
  }
  return conditions;
}

std::vector<Condition> implied_leftovers(const Geometry& geometry) {
  std::vector<Condition> conditions;
  std::vector<House> all_boxes(std::from_range, geometry.houses() & kBoxes);
  std::vector<Halves> seen;
  for (const HouseSet lines : runs_of_lines(geometry.side())) {
    if (std::cmp_greater(lines.size(), all_boxes.size())) break;
    const CellSet area = geometry.cells_of(lines);
    const auto overlap = [&](House box) {
      return std::pair((geometry.cells_of(box) & area).size(), box);
    };
    std::ranges::sort(all_boxes, std::greater{}, overlap);
    const HouseSet boxes = HouseSet::from(std::span(all_boxes).first(lines.size()));
    const CellSet innies = area - geometry.cells_of(boxes);
    const CellSet outies = geometry.cells_of(boxes) - area;
    if (innies.empty() || 3 * innies.size() > 2 * geometry.side() || !is_news(seen, innies, outies))
      continue;
    conditions.push_back({.constraint = std::make_unique<SameDigits>(innies, outies),
                          .houses = lines,
                          .boxes = boxes});
  }
  return conditions;
}

}  // namespace quadrille::sudoku
