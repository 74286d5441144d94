#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.h"
#include "core/rng.h"
#include "sudoku/rules/ruleset.h"

namespace quadrille::sudoku {

// The solver for any Ruleset. Between guesses it places singles and lets the constraints prune.
// It guesses where guesses have failed most of late, and so finds a puzzle's tight spots.
class GeneralSearch {
 public:
  struct Found {
    std::uint64_t count = 0;
    Board first;
  };

  explicit GeneralSearch(const Ruleset& rules);
  GeneralSearch(const GeneralSearch&) = delete;  // It points into itself.
  GeneralSearch& operator=(const GeneralSearch&) = delete;

  // The solutions within `start`, up to `limit`; fewer, if the budget is exhausted afterwards. A
  // node is one constraint or one round of singles. `rng` chooses the digit of each guess.
  [[nodiscard]] Found run(const Marks& start, std::uint64_t limit, Budget& budget,
                          Rng* rng = nullptr);

 private:
  struct Watched {
    const Constraint* constraint = nullptr;
    bool is_implied_sum = false;
  };

  void explore(Marks& marks, CellSet open);
  [[nodiscard]] Candidate choose_guess(const Marks& marks, CellSet open) const;
  void blame(std::span<const Cell> cells);

  // Draws the consequences of how `marks` differs from `seen`. False if there is no solution.
  bool settle(Marks& marks, Marks seen, CellSet& open);
  bool follow_changes(Marks& marks, CellSet changed, CellSet& open);
  bool place_hidden_singles(Marks& marks, HouseSet houses);
  bool run_constraints(Marks& marks, CellSet open);
  bool confine(Marks& marks, const Constraint& constraint, DigitSet required, CellSet open) const;

  [[nodiscard]] std::span<const Cell> cells_of(House house) const {
    return std::span(house_cells_[house]).first(geometry_->side());
  }

  const Geometry* geometry_;
  std::vector<Watched> constraints_;
  std::vector<Cell> all_peers_;
  PerCell<std::span<const Cell>> peers_;
  PerHouse<std::array<Cell, kLargestSide>> house_cells_;
  // Sets of constraints, a bit for each: those that are due to run, and those on each cell.
  std::vector<std::uint64_t> due_;
  std::vector<std::uint64_t> watchers_;
  HouseSet due_houses_;

  PerCell<float> blame_;
  float blame_step_ = 1;

  Found found_;
  bool has_guessed_ = false;
  std::uint64_t limit_ = 0;
  Budget* budget_ = nullptr;
  Rng* rng_ = nullptr;
};

}  // namespace quadrille::sudoku
