#include "mines/generate/generator.h"

#include <cstdlib>

#include "mines/generate/repair.h"
#include "mines/rules/measures.h"
#include "mines/solve/counter.h"

namespace quadrille::mines {
namespace {

// What a repair may spend, in cells opened: so many walks through the board, up to about a second.
constexpr int kMostWalks = 20'000;
constexpr int kMostWork = 12'000'000;
// What one stall may spend on exact reasoning before its board is given up.
constexpr std::int64_t kWorkPerStall = 100'000;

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

bool clears_without_guess(const Layout& layout, Pos start, Counter& counter) {
  Knowledge knowledge(layout.size(), layout.mines());
  knowledge.mark_safe(knowledge.index_of(start));
  for (int covered = layout.safe_cells(); covered > 0;) {
    Budget budget = Budget::nodes(kWorkPerStall);
    if (counter.prove_safe_cell(knowledge, budget) != Proof::kFound) return false;
    for (; const auto cell = knowledge.take_safe(); --covered) {
      knowledge.open(*cell, layout.number(knowledge.pos_of(*cell)));
    }
  }
  return true;
}

// Drawing again until a board needs no guess favors no board, so it gets every chance up to
// Expert's density, where one board in six passes. Above it the odds collapse, and a few draws are
// enough.
int draws_before_repair(const Plan& plan) {
  const bool is_dense = plan.mines * 100 > plan.size.area() * 23;
  return std::max(2, (is_dense ? 8'000 : 160'000) / plan.size.area());
}

std::unexpected<Error> too_dense(const Plan& plan) {
  return fail("mines.too_dense",
              "found no {width}x{height} board with {mines} mines that needs no guess: "
              "take fewer mines, or a classic board",
              {{"width", plan.size.width}, {"height", plan.size.height}, {"mines", plan.mines}});
}

Result<Layout> generate_no_guess(const Plan& plan, Pos start, std::vector<Pos>& places, Rng& rng) {
  Counter counter;
  for (int draws = draws_before_repair(plan); draws > 0; --draws) {
    Layout layout = scatter(plan, places, rng);
    if (clears_without_guess(layout, start, counter)) return layout;
  }
  Budget budget = Budget::nodes(std::min(kMostWalks * plan.size.area(), kMostWork));
  Layout layout = scatter(plan, places, rng);
  if (repair(layout, start, places, rng, budget)) return layout;
  return too_dense(plan);
}

// A cell of each of the larger openings, largest first; or any safe cell if there is no opening.
std::vector<Pos> likely_starts(const Layout& layout) {
  constexpr std::size_t kMostStarts = 32;
  std::vector<std::vector<Pos>> openings = openings_of(layout);
  std::vector<Pos> starts;
  while (!openings.empty() && starts.size() < kMostStarts) {
    const auto largest =
        std::ranges::max_element(openings, {}, [](const auto& zeros) { return zeros.size(); });
    starts.push_back(largest->front());
    openings.erase(largest);
  }
  for_each_cell(layout.size(), [&](Pos cell) {
    if (starts.empty() && !layout.is_mine(cell)) starts.push_back(cell);
  });
  return starts;
}

}  // namespace

Result<Layout> generate(const Plan& plan, Pos start, Rng& rng) {
  if (const auto checked = check_board(plan.size, plan.mines); !checked) return pass_on(checked);
  if (const auto checked = check_on_board(plan.size, start); !checked) return pass_on(checked);

  const bool no_guess = plan.mode == Mode::kNoGuess;
  if (no_guess || plan.first_click == FirstClick::kOpening) {
    std::vector<Pos> places = cells_outside(plan.size, start, 1);
    if (std::ssize(places) >= plan.mines) {
      return no_guess ? generate_no_guess(plan, start, places, rng) : scatter(plan, places, rng);
    }
  }
  // Without an opening the start shows a number and leaves a guess, unless it is the only safe
  // cell.
  if (no_guess && plan.mines < plan.size.area() - 1) return too_dense(plan);
  std::vector<Pos> places = cells_outside(plan.size, start, 0);
  return scatter(plan, places, rng);
}

Result<Setup> adopt_board(Layout layout, std::optional<Pos> start) {
  const std::vector<Pos> starts = start ? std::vector{*start} : likely_starts(layout);
  Counter counter;
  const auto fair = std::ranges::find_if(
      starts, [&](Pos cell) { return clears_without_guess(layout, cell, counter); });
  auto setup = setup_of({fair == starts.end() ? starts.front() : *fair, std::move(layout)});
  if (setup && fair != starts.end()) setup->plan.mode = Mode::kNoGuess;
  return setup;
}

}  // namespace quadrille::mines
