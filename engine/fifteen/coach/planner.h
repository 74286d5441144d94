#pragma once

#include <optional>

#include "core/budget.h"
#include "fifteen/rules/board.h"
#include "fifteen/solve/solver.h"

namespace quadrille::fifteen {

// Names the shortest way that it knows, and keeps to it.
//
// Two searches of a large board need not agree, so a player who asked a fresh one after every move
// could be led in circles. As long as the board is on the remembered plan, the way only shortens.
class Planner {
 public:
  [[nodiscard]] Solution way_from(const Board& board, const Tables* tables, Budget budget);

 private:
  [[nodiscard]] std::optional<Solution> rest_of_plan(const Board& board) const;

  Size size_;
  Solution plan_;
};

}  // namespace quadrille::fifteen
