#include "fifteen/generate/drills.h"

#include <algorithm>
#include <vector>

#include "fifteen/coach/exercise.h"
#include "fifteen/generate/scramble.h"

namespace quadrille::fifteen {
namespace {

constexpr int kFewestDrillMoves = 3;
constexpr int kMoreDrillMoves = 7;  // Up to so many more.

bool is_untangling(Stage stage) {
  return stage == Stage::kRowUntangle || stage == Stage::kColumnUntangle;
}

// Solves a scramble by the method until it is at the stage, with at most `moves` of it left.
std::optional<Board> reach(Stage stage, int moves, Rng& rng) {
  Board board = scramble({4, 4}, rng);
  while (const auto lesson = next_lesson(board)) {
    const bool is_near = std::ssize(lesson->moves) <= moves || is_untangling(stage);
    if (lesson->stage == stage && is_near) {
      const Path way = Exercise::pose(stage, board).value().way_from(board);
      if (std::ssize(way) >= kFewestDrillMoves) return board;
    }
    // Halfway through, a swapped pair no longer looks like one.
    if (lesson->stage == stage && !is_untangling(stage)) {
      board.slide(lesson->moves.front());
    } else {
      board.slide(lesson->moves);
    }
  }
  return std::nullopt;
}

}  // namespace

Board make_drill(Subject subject, Rng& rng) {
  const int moves = kFewestDrillMoves + 1 + rng.below(kMoreDrillMoves);
  const auto* stage = std::get_if<Stage>(&subject);
  if (stage == nullptr) return scramble_at({3, 3}, moves, rng).value();
  while (true) {
    if (auto board = reach(*stage, moves, rng)) return *std::move(board);
  }
}

std::optional<Board> drill_from(Subject subject, Board board, Rng& rng) {
  const std::optional<Exercise> exercise = Exercise::pose(subject, board);
  if (!exercise) return std::nullopt;
  if (exercise->tile_goals().empty()) return board.transposed();

  // Not the tiles of the same row or column of the goal, which decide the stage.
  const Pos target = board.size().pos_of(exercise->tile_goals().front().target);
  std::vector<int> spare;
  for (int cell = 0; cell < board.cells(); ++cell) {
    if (cell == board.gap() || std::ranges::contains(exercise->locked(), cell)) continue;
    const Pos home = board.size().pos_of(home_of(board.at(cell)));
    const bool is_in_last_rows = target.row + 2 >= board.size().height;
    const bool matters = is_in_last_rows ? home.col <= target.col + 1 : home.row <= target.row;
    if (!matters) spare.push_back(cell);
  }
  rng.shuffle(spare);
  // Two swaps keep the board solvable.
  for (std::size_t first = 0; first + 2 < spare.size(); first += 3) {
    board.swap_cells(spare[first], spare[first + 1]);
    board.swap_cells(spare[first + 1], spare[first + 2]);
  }
  return board;
}

}  // namespace quadrille::fifteen
