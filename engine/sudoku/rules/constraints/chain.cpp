#include "sudoku/rules/constraints/chain.h"

#include <algorithm>
#include <bit>

namespace quadrille::sudoku {

Relation::Table Relation::table_of(const PerDigit<DigitSet>& partners) {
  Table table;
  for (std::size_t part = 0; part < table.size(); ++part) {
    for (unsigned bits = 1; bits < table[part].size(); ++bits) {
      table[part][bits] =
          table[part][bits & (bits - 1)] | partners.values[(4 * part) + std::countr_zero(bits)];
    }
  }
  return table;
}

Pruned Chain::prune(Marks& marks) const {
  const std::span<const Cell> line = cells();
  for (std::size_t next = 1; next < line.size(); ++next) {
    if (!keep(marks, line[next], relation_.after(marks[line[next - 1]]))) return kImpossible;
  }
  for (std::size_t next = line.size(); next-- > 1;) {
    if (!keep(marks, line[next - 1], relation_.before(marks[line[next]]))) return kImpossible;
  }
  if (line.size() != 2) return {};
  // A pair needs a digit if it has no way without it.
  const DigitSet first = marks[line[0]];
  const DigitSet second = marks[line[1]];
  constexpr int kMostInSuchAPair = 4;
  DigitSet required;
  for (const Digit digit :
       (first | second).size() <= kMostInSuchAPair ? first & second : DigitSet{}) {
    if (!relation_.after(first - digit).intersects(second - digit)) required.insert(digit);
  }
  return {.required = required};
}

void add_unmarked_neighbors(const Surroundings& around, bool (*excuses)(const Clue&),
                            const Relation& relation, Constraints& out) {
  PerCell<CellSet> excused;
  for (const Clue& clue : around.clues) {
    if (excuses(clue)) excused[std::ranges::min(clue.cells)].insert(std::ranges::max(clue.cells));
  }
  for (const Cell cell : around.geometry.cells()) {
    for (const Cell other : around.geometry.neighbors_of(cell) - excused[cell]) {
      if (cell < other) add_chain({cell, other}, relation, out);
    }
  }
}

}  // namespace quadrille::sudoku
