#include "fifteen/coach/exercise.h"

#include <algorithm>

#include "fifteen/rules/game.h"
#include "fifteen/solve/shortcut.h"

namespace quadrille::fifteen {
namespace {

constexpr int kLongestShortestWay = 14;

std::optional<Path> way_to_goal(const Board& board, int most_moves) {
  Budget budget = Budget::unlimited();
  return find_way(board, Board::goal(board.size()), most_moves, budget);
}

bool ends_a_part(Stage stage) {
  using enum Stage;
  return stage != kRowPark && stage != kRowJoin && stage != kColumnPark && stage != kColumnJoin;
}

}  // namespace

std::optional<Exercise> Exercise::pose(Subject subject, const Board& start) {
  if (start.is_goal() || start.cells() > kLargestDrillArea) return std::nullopt;
  Exercise exercise;
  const auto* stage = std::get_if<Stage>(&subject);
  if (stage == nullptr) {
    return way_to_goal(start, kLongestShortestWay) ? std::optional(exercise) : std::nullopt;
  }
  const Lesson lesson = *next_lesson(start);
  if (lesson.stage != *stage) return std::nullopt;
  exercise.locked_ = lesson.locked;
  exercise.tile_goals_ = lesson.tile_goals;
  // Untangling is only the start of bringing a pair home, and the drill is the whole of it.
  if (ends_a_part(*stage)) {
    if (lesson.partner) exercise.tile_goals_.push_back({*lesson.partner, 0});
    for (auto& [tile, target] : exercise.tile_goals_) target = home_of(tile);
    std::ranges::sort(exercise.tile_goals_, {}, &TileGoal::tile);
  }
  return exercise;
}

Path Exercise::way_from(const Board& board) const {
  // A wrong push makes the way longer by at most its own tiles.
  if (tile_goals_.empty()) return way_to_goal(board, kLongestShortestWay + kMaxSide).value();
  std::vector<int> free;
  for (int cell = 0; cell < board.cells(); ++cell) {
    if (!std::ranges::contains(locked_, cell)) free.push_back(cell);
  }
  return arrange_within(board, tile_goals_, free);
}

std::vector<Push> Exercise::answers(const Board& board) const {
  std::vector<Push> pushes = SlidingPuzzle::legal_moves({.board = board});
  std::erase_if(pushes, [&](Push push) { return fault_in(board, push).has_value(); });
  return pushes;
}

std::optional<Exercise::Fault> Exercise::fault_in(Board board, Push push) const {
  const auto before = std::ssize(way_from(board));
  for (int slid = 0; slid < push.count; ++slid) {
    board.slide(push.direction);
    if (std::ranges::contains(locked_, board.gap())) return Fault::kLocked;
  }
  if (std::ssize(way_from(board)) + push.count > before) return Fault::kLonger;
  return std::nullopt;
}

}  // namespace quadrille::fifteen
