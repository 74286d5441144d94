#pragma once
#include <optional>
#include <vector>

#include "core/budget.h"
#include "mines/rules/board.h"

namespace quadrille::mines {

struct Odds {
  // The chance of a mine when all layouts that fit are equally likely; 0 for an open cell. Even in
  // an estimate it is exactly 0 or 1 only where that is certain.
  Grid<double> chances;
  bool exact = true;  // False if the budget ran out and the chances are estimates.
};

// Flags play no part. A position that no layout fits is an error that names a number or the count.
[[nodiscard]] Result<Odds> find_odds(const Position& position, Budget& budget);

// The covered cells that are certainly no mines, in reading order.
[[nodiscard]] std::vector<Pos> safe_cells(const Position& position, const Odds& odds);
// The first covered cell of lowest risk, unless all are certainly mines.
[[nodiscard]] std::optional<Pos> safest_cell(const Position& position, const Odds& odds);

}  // namespace quadrille::mines
