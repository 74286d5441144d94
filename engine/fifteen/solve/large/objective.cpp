#include "fifteen/solve/large/objective.h"

#include "core/rng.h"

// The weights were tuned on random boards.
namespace quadrille::fifteen {
namespace {

// What one step of one tile is worth. Scores are whole numbers, so that they sort by counting.
constexpr int kStep = 16;

}  // namespace

Objective::Objective(Size size)
    : size_(size), terms_(size.area() * size.area()), homes_(size.area(), Pos{-1, -1}) {
  Rng rng(kGap);
  for (int cell = 0; cell < size.area(); ++cell) {
    terms_[cell].hash = static_cast<std::uint32_t>(rng.next());
  }
}

// Beside its steps, a tile pays for their squares. Bringing the farthest tiles in first spares
// the gap from dragging the last of them through a finished board.
void Objective::set_tile(Tile tile, bool counts, double weight, double far_weight) {
  const Pos home = size_.pos_of(home_of(tile));
  if (counts) homes_[tile] = home;
  Rng rng(tile);
  for (int cell = 0; cell < size_.area(); ++cell) {
    const Pos at = size_.pos_of(cell);
    const Pos offset = at - home;
    const int steps = steps_between(at, home);
    const int squares = offset.col * offset.col + offset.row * offset.row;
    terms_[tile * size_.area() + cell] = {
        .cost = static_cast<int>(kStep * weight * (steps + far_weight * (squares - steps))),
        .hash = counts ? static_cast<std::uint32_t>(rng.next()) : 0};
  }
}

Objective Objective::whole_board(Size size) {
  Objective objective(size);
  const int last = size.area() - 1;
  for (int cell = 0; cell < last; ++cell) {
    // The gap ends in the last corner, so the opposite one had better be finished first.
    const double remoteness = 1.0 * steps_between(size, cell, last) / steps_between(size, 0, last);
    objective.set_tile(tile_for(cell), true, 1 + 0.35 * remoteness, 0.2);
  }
  objective.conflict_weight_ = kStep * 5 / 2;
  return objective;
}

Objective Objective::settle(Size size) {
  Objective objective(size);
  for (int cell = 0; cell + 1 < size.area(); ++cell) objective.set_tile(tile_for(cell), true, 1, 1);
  // The mean square of a tile's distance at which useful moves become hard to find.
  const double near_enough = 0.35 * (size.width + size.height);
  objective.good_enough_ = static_cast<int>(near_enough * kStep * size.area());
  return objective;
}

Objective Objective::band(Size size, int rows) {
  constexpr double kFocus = 3;
  Objective objective(size);
  for (int cell = 0; cell + 1 < size.area(); ++cell) {
    const bool in_band = cell < rows * size.width;
    if (in_band) objective.wanted_.push_back(tile_for(cell));
    objective.set_tile(tile_for(cell), in_band, in_band ? kFocus : 1, 0.1);
  }
  objective.conflict_weight_ = 2 * kFocus * kStep;
  objective.gap_weight_ = kStep;
  return objective;
}

}  // namespace quadrille::fifteen
