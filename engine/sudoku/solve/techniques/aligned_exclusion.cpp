#include <algorithm>
#include <utility>

#include "sudoku/solve/techniques/geometry.h"
#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

// The ways to fill some cells that leave a candidate to each of the `judges`, which see them all.
class Fillings {
 public:
  Fillings(const Position& position, CellSet cells, CellSet judges)
      : position_(&position), judges_(judges) {
    fill(cells, {});
  }

  [[nodiscard]] DigitSet possible_at(Cell cell) const { return possible_[cell]; }

 private:
  bool fill(CellSet rest, DigitSet used) {
    if (rest.empty()) {
      return std::ranges::none_of(judges_,
                                  [&](Cell judge) { return used.includes(position_->at(judge)); });
    }
    const Cell cell = rest.front();
    bool any = false;
    for (const Digit digit : position_->at(cell)) {
      if (taken_[digit].intersects(peers_of(cell))) continue;
      taken_[digit].insert(cell);
      if (fill(rest - cell, used | digit)) {
        possible_[cell].insert(digit);
        any = true;
      }
      taken_[digit].erase(cell);
    }
    return any;
  }

  const Position* position_;
  CellSet judges_;
  PerDigit<CellSet> taken_;
  Marks possible_;
};

// A candidate that is part of no such filling goes.
void add_exclusion(const Position& position, CellSet cells, CellSet judges, Steps& steps) {
  const Fillings fillings(position, cells, judges);
  std::vector<Candidate> removed;
  for (const Cell cell : cells) {
    removed.append_range(position.candidates({cell}, kDigits - fillings.possible_at(cell)));
  }
  if (removed.empty()) return;
  steps.push_back({.technique = Technique::kAlignedExclusion,
                   .rating = {cells.size() == 2 ? 62 : 75},
                   .digits = position.digits_in(cells),
                   .marks = {{Role::kPivot, cells, kDigits}, {Role::kPincer, judges, kDigits}},
                   .remove = std::move(removed)});
}

}  // namespace

Steps aligned_exclusions(const Position& position, int size) {
  const CellSet small = position.cells_with(2) | position.cells_with(size);
  Steps steps;
  CellSet later = position.open();
  for (const Cell first : later) {
    later.erase(first);
    for (const Cell second : later) {
      const CellSet pair{first, second};
      const CellSet judges = small & seen_by_all(pair);
      if (judges.size() < 2) continue;
      if (size == 2) {
        add_exclusion(position, pair, judges, steps);
        continue;
      }
      // The scale looks for a third cell only among the small ones that see the pair.
      for (const Cell third : (small & seen_by_any(pair)) - pair) {
        const CellSet common = judges & peers_of(third);
        if (common.size() >= 2) add_exclusion(position, pair | third, common, steps);
      }
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
