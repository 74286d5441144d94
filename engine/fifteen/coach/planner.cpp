#include "fifteen/coach/planner.h"

#include <utility>

#include "fifteen/solve/optimal/search.h"
#include "fifteen/solve/shortcut.h"

namespace quadrille::fifteen {
namespace {

// Near the goal, a moment's search proves a plan or betters it.
std::optional<Path> prove_quickly(const Board& board, const Tables* tables, int max_length) {
  Budget moment = Budget::nodes(200'000);
  if (tables != nullptr) return find_optimal(*tables, board, moment, max_length);
  return find_way(board, Board::goal(board.size()), max_length, moment);
}

}  // namespace

Solution Planner::way_from(const Board& board, const Tables* tables, Budget budget) {
  if (auto rest = rest_of_plan(board)) {
    if (rest->optimal) return *std::move(rest);
    auto proven = prove_quickly(board, tables, static_cast<int>(rest->moves.size()));
    if (!proven) return *std::move(rest);
    plan_ = {*std::move(proven), true};
  } else {
    plan_ = solve(board, tables, budget);
  }
  size_ = board.size();
  return plan_;
}

std::optional<Solution> Planner::rest_of_plan(const Board& board) const {
  if (size_ != board.size()) return std::nullopt;
  // From the goal backward, in case the plan passes this position twice.
  Board position = Board::goal(board.size());
  for (auto next = plan_.moves.end();; position.slide(opposite(*--next))) {
    if (position == board) return Solution{{next, plan_.moves.end()}, plan_.optimal};
    if (next == plan_.moves.begin()) return std::nullopt;
  }
}

}  // namespace quadrille::fifteen
