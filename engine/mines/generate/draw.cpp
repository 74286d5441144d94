#include "mines/generate/draw.h"

#include <cstdlib>
#include <utility>

namespace quadrille::mines {
namespace {

// Boards that outlast the first click are rarest with one mine on the largest board: one in 65.
constexpr int kMostRedraws = 4'000;

}  // namespace

std::vector<Pos> cells_outside(Size size, Pos center, int radius) {
  std::vector<Pos> cells;
  for_each_cell(size, [&](Pos cell) {
    const Pos away = cell - center;
    if (std::max(std::abs(away.col), std::abs(away.row)) > radius) cells.push_back(cell);
  });
  return cells;
}

// The first steps of a shuffle, which leave `places` a permutation fit for the next draw.
Layout scatter(const Plan& plan, std::vector<Pos>& places, Rng& rng) {
  Layout layout(plan.size);
  const int count = static_cast<int>(places.size());
  for (int laid = 0; laid < plan.mines; ++laid) {
    std::swap(places[laid], places[laid + rng.below(count - laid)]);
    layout.set_mine(places[laid]);
  }
  return layout;
}

bool is_won_at_once(const Layout& layout, Pos start) {
  Grid<std::uint8_t> is_open(layout.size());
  int covered = layout.safe_cells();
  flood(layout.size(), start, [&](Pos cell) {
    if (std::exchange(is_open[cell], 1) != 0) return false;
    --covered;
    return layout.number(cell) == 0;
  });
  return covered == 0;
}

Layout draw(const Plan& plan, Pos start, std::vector<Pos>& places, Rng& rng) {
  Layout layout = scatter(plan, places, rng);
  if (std::ssize(places) == plan.mines) return layout;
  for (int redraws = 0; redraws < kMostRedraws && is_won_at_once(layout, start); ++redraws) {
    layout = scatter(plan, places, rng);
  }
  return layout;
}

}  // namespace quadrille::mines
