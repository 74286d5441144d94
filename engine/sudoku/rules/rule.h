#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.h"
#include "sudoku/rules/geometry.h"

// What a puzzle may have besides its rows, columns and boxes. A Rule is a kind of thing, such as
// "cage", and a Clue is one of them on the grid. A Rule turns each of its Clues into peers and
// Constraints, and that is all that the solver and the techniques know of it.
namespace quadrille::sudoku {

struct Rule;

struct Clue {
  const Rule* rule = nullptr;
  std::vector<Cell> cells;     // A line's are in its order, and an outside clue's lead inwards.
  std::vector<int> values;     // Mostly one number, or none.
  std::vector<Cell> partners;  // An arrow's bulb, or the cells that a clone repeats.
  std::optional<Pos> outside;  // Where a clue beside the grid stands.

  [[nodiscard]] int value_or(int otherwise) const { return values.empty() ? otherwise : values[0]; }
  friend bool operator==(const Clue&, const Clue&) = default;
};

struct Term {
  Cell cell{};
  int weight = 1;

  friend bool operator==(Term, Term) = default;
};

// The cells' digits, each times its weight, add up to the total.
struct Equation {
  std::vector<Term> terms;
  int total = 0;

  void add(const std::ranges::range auto& cells, int weight) {
    for (const Cell cell : cells) terms.push_back({cell, weight});
  }
};

struct Pruned {
  bool is_possible = true;
  DigitSet
      required;  // Digits that must be in one of the constraint's cells. It may leave some out.
};

inline constexpr Pruned kImpossible{.is_possible = false};

// A condition on the digits of some cells.
class Constraint {
 public:
  explicit Constraint(std::vector<Cell> cells)
      : cells_(std::move(cells)), area_(CellSet::from(cells_)) {}
  virtual ~Constraint() = default;

  // Takes from the marks of its own cells what cannot be. None of them is empty, and a filled cell
  // has just its digit. It need not find everything, except where each cell has one digit left.
  [[nodiscard]] virtual Pruned prune(Marks& marks) const = 0;
  // What it says, if that is a sum.
  [[nodiscard]] virtual const Equation* equation() const { return nullptr; }

  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] const CellSet& area() const { return area_; }

 protected:
  // Says whether a digit is left.
  static bool keep(Marks& marks, Cell cell, DigitSet digits) {
    return !(marks[cell] &= digits).empty();
  }
  // `kept` has a set for each cell, in their order.
  [[nodiscard]] Pruned keep_each(Marks& marks, std::span<const DigitSet> kept) const {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (!keep(marks, cells_[i], kept[i])) return kImpossible;
    }
    return {};
  }

 private:
  std::vector<Cell> cells_;
  CellSet area_;
};

using Constraints = std::vector<std::unique_ptr<const Constraint>>;

// What a Rule may look at.
struct Surroundings {
  const Geometry& geometry;
  std::span<const Clue> clues;
};

struct Rule {
  // How f-puzzles writes its clues.
  enum class Form : std::uint8_t {
    kSwitch,    // true
    kNegative,  // A name in the list "negative".
    kCell,      // [{cell}]
    kEachCell,  // [{cells}], which is a clue for each of them.
    kCellList,  // [{cells, value}], or "values", or "cloneCells".
    kPair,      // The same, with two cells.
    kLineList,  // [{lines, value}], with an arrow's bulb in "cells".
    kOutside,   // [{cell, value}] beside the grid, and a "direction" if it is diagonal.
    kInGrid,    // A field of each cell.
  };
  // Players of these kinds have a name for what one clue tells.
  enum class Family : std::uint8_t { kOther, kCage, kThermometer, kArrow, kDot };

  std::string_view key;  // As in f-puzzles.
  Form form{};
  Family family = Family::kOther;
  // The groups of cells within which no digit repeats.
  std::vector<CellSet> (*groups)(const Clue&, const Geometry&) = nullptr;
  // Every clue's groups are in the geometry by then.
  void (*constrain)(const Clue&, const Surroundings&, Constraints& out) = nullptr;
};

// For Rule::groups, where no digit repeats in the whole clue.
[[nodiscard]] inline std::vector<CellSet> all_of_its_cells(const Clue& clue,
                                                           const Geometry& /*geometry*/) {
  return {CellSet::from(clue.cells)};
}

}  // namespace quadrille::sudoku
