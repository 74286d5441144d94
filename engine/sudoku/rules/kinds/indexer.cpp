// A marked cell's digit says where in its row, column or box the number of its own place stands.

#include <algorithm>

#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

class Indexer final : public Constraint {
 public:
  Indexer(CellSet house, Cell marked)
      : Constraint({house.begin(), house.end()}),
        marked_(marked),
        place_(
            to_digit(static_cast<int>(std::ranges::find(cells(), marked) - cells().begin()) + 1)) {}

  [[nodiscard]] Pruned prune(Marks& marks) const override {
    DigitSet pointers;
    for (int value = 1; const Cell cell : cells()) {
      const Digit pointer = to_digit(value++);
      if (!marks[marked_].contains(pointer)) {
        if (!keep(marks, cell, kAnyDigit - place_)) return kImpossible;
      } else if (marks[cell].contains(place_)) {
        pointers.insert(pointer);
      }
    }
    if (!keep(marks, marked_, pointers)) return kImpossible;
    return {.is_possible = !is_single(marks[marked_]) ||
                           keep(marks, cells()[index_of(marks[marked_].front())], {place_})};
  }

 private:
  Cell marked_;
  Digit place_;
};

template <HouseKind kWithin>
void constrain_indexer(const Clue& clue, const Surroundings& around, Constraints& out) {
  const Cell marked = clue.cells.front();
  for (const House house : around.geometry.houses_of(marked)) {
    if (kind_of(house) == kWithin)
      out.push_back(std::make_unique<Indexer>(around.geometry.cells_of(house), marked));
  }
}

}  // namespace

const Rule kColumnIndexer{.key = "columnindexer",
                          .form = Rule::Form::kEachCell,
                          .constrain = constrain_indexer<HouseKind::kRow>};
const Rule kRowIndexer{.key = "rowindexer",
                       .form = Rule::Form::kEachCell,
                       .constrain = constrain_indexer<HouseKind::kColumn>};
const Rule kBoxIndexer{.key = "boxindexer",
                       .form = Rule::Form::kEachCell,
                       .constrain = constrain_indexer<HouseKind::kBox>};

}  // namespace quadrille::sudoku::rule
