#pragma once

// Checks of a generator against the list of all boards of a small size.

#include <cmath>

#include "boards.h"
#include "mines/rules/game.h"
#include "oracle.h"

namespace quadrille::mines {

// Whether the game goes on after its first click, by the game's own rules.
inline bool outlasts_first_click(const Layout& layout, Pos start) {
  State state = Game::start(setup_of({start, layout}).value());
  make_move(state, {Action::kOpen, start}).value();
  return Game::status(state) == Status::kPlaying;
}

inline std::vector<Layout> layouts_from(Size size, int mines, Pos start) {
  std::vector<Layout> layouts;
  for (const oracle::Cells& cells : oracle::all_layouts({Grid(size, Face::kCovered), mines})) {
    Layout layout(size);
    for (const Pos mine : cells) layout.set_mine(mine);
    if (!layout.is_mine(start)) layouts.push_back(layout);
  }
  return layouts;
}

// Pearson's test against a uniform choice among the eligible boards.
inline void expect_uniform_deals(const Plan& plan,
                                 const std::function<bool(const Layout&)>& is_eligible,
                                 const std::function<Result<Layout>(Rng&)>& deal) {
  constexpr int kDrawsPerBoard = 40;
  std::map<std::string, int> drawn;
  for (const Layout& layout : layouts_from(plan.size, plan.mines, {0, 0})) {
    if (is_eligible(layout) && outlasts_first_click(layout, {0, 0})) {
      drawn[join(rows_of(layout), "/")] = 0;
    }
  }
  const int boards = static_cast<int>(drawn.size());
  ASSERT_GT(boards, 20);
  Rng rng(5);
  for (int draw = 0; draw < boards * kDrawsPerBoard; ++draw) {
    ++drawn.at(join(rows_of(deal(rng).value()), "/"));
  }
  double statistic = 0;
  for (const auto& [rows, count] : drawn)
    statistic += std::pow(count - kDrawsPerBoard, 2) / kDrawsPerBoard;
  EXPECT_NEAR(statistic, boards - 1, 4 * std::sqrt(2.0 * boards));
}

}  // namespace quadrille::mines
