#include "mines/generate/generator.h"

#include <utility>

#include "mines/generate/draw.h"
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
  const int most = most_sure_mines(plan.size);
  return fail("mines.too_dense",
              most == 0 ? "found no {width}x{height} board that needs no guess: take at least "
                          "{least} cells each way, or a classic board"
                        : "found no {width}x{height} board with {mines} mines that needs no guess: "
                          "take 1 to {most} mines, or a classic board",
              {{"width", plan.size.width},
               {"height", plan.size.height},
               {"mines", plan.mines},
               {"least", kLeastSureSide},
               {"most", most}});
}

Result<Layout> generate_no_guess(const Plan& plan, Pos start, std::vector<Pos>& places, Rng& rng) {
  Counter counter;
  for (int draws = draws_before_repair(plan); draws > 0; --draws) {
    Layout layout = draw(plan, start, places, rng);
    if (clears_without_guess(layout, start, counter)) return layout;
  }
  // No number tells a strip's two sides apart, so reasoning finds only a full row of mines at each
  // end of the opening. With more mines than those, it clears no board that the opening does not.
  const bool must_be_won = std::min(plan.size.width, plan.size.height) == 2 && plan.mines > 4;
  Budget budget = Budget::nodes(std::min(kMostWalks * plan.size.area(), kMostWork));
  Result<Layout> found = too_dense(plan);
  do {
    Layout layout = draw(plan, start, places, rng);
    if (!repair(layout, start, places, Logic::kMedium, rng, budget)) break;
    found = std::move(layout);
  } while (!must_be_won && is_won_at_once(*found, start) && budget.spend(plan.size.area()));
  return found;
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

int most_sure_mines(Size size) {
  constexpr int kSurePercent = 30;
  return std::min(size.width, size.height) < kLeastSureSide ? 0 : size.area() * kSurePercent / 100;
}

Result<Layout> generate(const Plan& plan, Pos start, Rng& rng) {
  if (const auto checked = check_board(plan.size, plan.mines); !checked) return pass_on(checked);
  if (const auto checked = check_on_board(plan.size, start); !checked) return pass_on(checked);

  const bool no_guess = plan.mode == Mode::kNoGuess;
  if (no_guess || plan.first_click == FirstClick::kOpening) {
    std::vector<Pos> places = cells_outside(plan.size, start, 1);
    const auto spare = std::ssize(places) - plan.mines;
    if (no_guess && spare >= 0) return generate_no_guess(plan, start, places, rng);
    // With no cell to spare, the opening would be all that there is to open.
    if (spare > 0) return draw(plan, start, places, rng);
  }
  // Without an opening the start shows a number and leaves a guess, unless it is the only safe
  // cell.
  if (no_guess && plan.mines < plan.size.area() - 1) return too_dense(plan);
  std::vector<Pos> places = cells_outside(plan.size, start, 0);
  return draw(plan, start, places, rng);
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
