#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "sudoku/solve/techniques/techniques.h"

namespace quadrille::sudoku {
namespace {

// The ways to fill some cells that leave a candidate to each of the `judges`, which see them all.
class Fillings {
 public:
  Fillings(const Position& position, CellSet cells, CellSet judges)
      : position_(&position), count_(cells.size()) {
    std::ranges::copy(cells, cells_.begin());
    for (const Cell judge : judges) judges_.push_back(position.at(judge));
    fill(0, {});
  }

  // By the cell's place among them.
  [[nodiscard]] DigitSet possible_at(int place) const { return possible_[place]; }

 private:
  static constexpr int kMostCells = 3;

  bool fill(int place, DigitSet used) {
    if (std::ranges::any_of(judges_, [&](DigitSet judge) { return used.includes(judge); }))
      return false;
    if (place >= std::min(count_, kMostCells)) return true;
    DigitSet digits = position_->at(cells_[place]);
    for (int earlier = 0; earlier < place; ++earlier) {
      if (position_->geometry().peers_of(cells_[place]).contains(cells_[earlier]))
        digits.erase(taken_[earlier]);
    }
    DigitSet fitting;
    for (const Digit digit : digits) {
      taken_[place] = digit;
      if (fill(place + 1, used | digit)) fitting.insert(digit);
    }
    possible_[place] |= fitting;
    return !fitting.empty();
  }

  const Position* position_;
  int count_;
  std::array<Cell, kMostCells> cells_{};
  std::array<Digit, kMostCells> taken_{};
  std::array<DigitSet, kMostCells> possible_;
  std::vector<DigitSet> judges_;
};

// A candidate that is part of no such filling goes.
void add_exclusion(const Position& position, CellSet cells, CellSet judges, Steps& steps) {
  const Geometry& grid = position.geometry();
  const Fillings fillings(position, cells, judges);
  std::vector<Candidate> removed;
  for (int place = 0; const Cell cell : cells) {
    for (const Digit digit : position.at(cell) - fillings.possible_at(place++))
      removed.push_back({cell, digit});
  }
  if (removed.empty()) return;
  steps.push_back(
      {.technique = Technique::kAlignedExclusion,
       .rating = {cells.size() == 2 ? 62 : 75},
       .digits = position.digits_in(cells),
       .marks = {{Role::kPivot, cells, grid.digits()}, {Role::kPincer, judges, grid.digits()}},
       .remove = std::move(removed)});
}

}  // namespace

Steps aligned_exclusions(const Position& position, int size) {
  const Geometry& grid = position.geometry();
  const CellSet small = position.cells_with(2) | position.cells_with(size);
  Steps steps;
  CellSet later = position.open();
  for (const Cell first : later) {
    later.erase(first);
    for (const Cell second : later) {
      const CellSet pair{first, second};
      const CellSet judges = small & grid.seen_by_all(pair);
      if (judges.size() < 2) continue;
      if (size == 2) {
        add_exclusion(position, pair, judges, steps);
        continue;
      }
      // The scale looks for a third cell only among the small ones that see the pair.
      for (const Cell third : (small & grid.seen_by_any(pair)) - pair) {
        const CellSet common = judges & grid.peers_of(third);
        if (common.size() >= 2) add_exclusion(position, pair | third, common, steps);
      }
    }
  }
  return steps;
}

}  // namespace quadrille::sudoku
