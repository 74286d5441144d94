#include "mines/solve/guess.h"

#include <algorithm>

#include "mines/solve/coin_toss.h"
#include "mines/solve/endgame.h"
#include "mines/solve/estimate.h"
#include "mines/solve/lookahead.h"

namespace quadrille::mines {
namespace {

constexpr std::int64_t kCountingNodes = 1'000'000;
constexpr std::int64_t kLookaheadNodes = 1'000'000;
constexpr std::int64_t kEndgameNodes = 500'000;
constexpr double kMostEndgameLayouts = 4000;

std::vector<Index> cells_of(const Frontier& frontier, Component component) {
  std::vector<Index> cells;
  for (int box = component.first_box; box < component.end_box; ++box) {
    for (const Index cell : frontier.boxes()[box].cells) cells.push_back(cell);
  }
  return cells;
}

bool is_walled_in(const Knowledge& knowledge, std::span<const Index> cells) {
  bool walled_in = true;
  for (const Index cell : cells) {
    knowledge.for_each_unknown(
        cell, [&](Index next) { walled_in &= std::ranges::contains(cells, next); });
    if (!walled_in) break;
  }
  return walled_in;
}

std::optional<EndgameMove> search(const Knowledge& knowledge, std::span<const Index> cells,
                                  int mines) {
  Budget budget = Budget::nodes(kEndgameNodes);
  return solve_endgame(knowledge, cells, mines, budget);
}

// A pocket with a fixed count of mines and no unknown neighbor is a small game of its own.
std::optional<EndgameMove> solve_a_pocket(const Knowledge& knowledge, const Counter& counter) {
  constexpr int kMostPocketCells = 24;
  const auto components = counter.frontier().components();
  for (std::size_t index = 0; index < components.size(); ++index) {
    const Diagram::Node& sink =
        counter.diagram().nodes()[counter.diagram().components()[index].sink];
    if (sink.fewest != sink.most) continue;
    const std::vector<Index> cells = cells_of(counter.frontier(), components[index]);
    if (cells.size() > kMostPocketCells || !is_walled_in(knowledge, cells)) continue;
    if (const auto move = search(knowledge, cells, sink.most)) return move;
  }
  return std::nullopt;
}

std::optional<EndgameMove> solve_the_rest(const Knowledge& knowledge, const Counter& counter) {
  if (knowledge.unknown_count() > kMostEndgameCells) return std::nullopt;
  if (static_cast<double>(counter.layouts()) > kMostEndgameLayouts) return std::nullopt;
  const Frontier& frontier = counter.frontier();
  std::vector<Index> cells = cells_of(frontier, {0, static_cast<int>(frontier.boxes().size())});
  for (const Index cell : knowledge.unknown_cells()) {
    if (!frontier.contains(cell)) cells.push_back(cell);
  }
  return search(knowledge, cells, knowledge.mines_left());
}

Index seems_safest(Knowledge& knowledge) {
  const std::vector<double> chances = estimate_chances(knowledge);
  return std::ranges::min(knowledge.unknown_cells(), {}, [&](Index cell) { return chances[cell]; });
}

}  // namespace

Choice choose_cell(Knowledge& knowledge, Counter& counter) {
  Budget counting = Budget::nodes(kCountingNodes);
  switch (counter.prove_safe_cell(knowledge, counting)) {
    case Proof::kFound: return {*knowledge.take_safe(), Basis::kCertain};
    case Proof::kGaveUp: return {seems_safest(knowledge), Basis::kEstimate};
    case Proof::kNoneExists: break;
  }
  if (const auto cell = find_coin_toss(knowledge)) return {*cell, Basis::kCoinToss};
  for (const auto solve : {solve_a_pocket, solve_the_rest}) {
    if (const auto move = solve(knowledge, counter)) return {move->cell, Basis::kEndgame};
  }
  Budget budget = Budget::nodes(kLookaheadNodes);
  const std::vector<double> chances = counter.cell_chances(knowledge);
  return {Lookahead(knowledge, counter.layouts(), chances, counter, budget).choose(),
          Basis::kLookahead};
}

}  // namespace quadrille::mines
