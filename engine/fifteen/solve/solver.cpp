#include "fifteen/solve/solver.h"

#include <chrono>
#include <limits>
#include <optional>
#include <utility>

#include "fifteen/solve/large/reduction.h"
#include "fifteen/solve/optimal/search.h"
#include "fifteen/solve/shortcut.h"

namespace quadrille::fifteen {
namespace {

// A budget that ends when `percent` of the time left is gone.
Budget share_of(const Budget& budget, int percent) {
  if (!budget.deadline()) return budget;
  const auto left = *budget.deadline() - Budget::Clock::now();
  return Budget::time(std::chrono::duration_cast<std::chrono::milliseconds>(left * percent / 100));
}

std::optional<Path> try_to_prove(const Board& board, const Tables* tables, const Budget& budget) {
  if (tables != nullptr) {
    Budget most = share_of(budget, 80);
    return find_optimal(*tables, board, most);
  }
  // Enough for a board some thirty moves from the goal.
  Budget little = share_of(budget, 10).and_nodes(300'000);
  return find_way(board, Board::goal(board.size()), std::numeric_limits<int>::max(), little);
}

Path find_short(const Board& board, const Budget& budget) {
  // A narrow search is a safety net, and tells the wide one how many moves to plan for.
  constexpr int kNarrow = 48;
  Budget searching = share_of(budget, 86);
  // If the narrow one ends later than this, a wider one would not end in time.
  const auto last_start = share_of(budget, 35).deadline();
  Path best = solve_by_reduction(board, Pace::fixed(searching, kNarrow));
  if (last_start && Budget::Clock::now() < *last_start) {
    // A wide beam's solution is about this much of a narrow one's.
    const auto expected = static_cast<int>(best.size() * 4 / 5);
    Path wide = solve_by_reduction(board, Pace::until_deadline(searching, kNarrow, expected));
    if (wide.size() < best.size()) best = std::move(wide);
  }
  Budget tightening = share_of(budget, 50).and_nodes(5'000'000);
  return tighten(board.size(), std::move(best), tightening);
}

}  // namespace

Solution solve(const Board& board, const Tables* tables, Budget budget) {
  if (auto shortest = try_to_prove(board, tables, budget)) return {*std::move(shortest), true};
  Path moves = find_short(board, budget);
  const bool wastes_nothing = std::ssize(moves) == manhattan_distance(board);
  return {std::move(moves), wastes_nothing};
}

}  // namespace quadrille::fifteen
