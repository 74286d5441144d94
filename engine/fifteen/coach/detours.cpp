#include "fifteen/coach/detours.h"

#include <algorithm>
#include <map>
#include <utility>

#include "fifteen/coach/exercise.h"

namespace quadrille::fifteen {
namespace {

constexpr int kSmallestDetour = 8;

// The cells that the method has finished with, which grow with each tile or pair.
std::size_t finished_cells(const Board& board, const std::optional<Lesson>& lesson) {
  if (!lesson) return board.cells();
  return std::ranges::count_if(lesson->locked, [&](int cell) { return board.is_home(cell); });
}

// The moves that the method takes to finish the next tile or pair.
int moves_by_method(Board board) {
  std::optional<Lesson> lesson = next_lesson(board);
  const std::size_t finished = finished_cells(board, lesson);
  int moves = 0;
  while (finished_cells(board, lesson) == finished) {
    moves += static_cast<int>(lesson->moves.size());
    board.slide(lesson->moves);
    lesson = next_lesson(board);
  }
  return moves;
}

}  // namespace

std::vector<Detour> find_detours(Board board, std::span<const Push> pushes) {
  std::vector<Detour> detours;
  if (board.cells() > kLargestDrillArea) return detours;
  std::optional<Lesson> lesson = next_lesson(board);
  for (std::size_t next = 0; next < pushes.size() && lesson;) {
    const std::size_t finished = finished_cells(board, lesson);
    const int par = moves_by_method(board);
    std::map<Stage, Detour> by_stage;  // With the moves spent at each as `wasted`.
    int spent = 0;
    for (; next < pushes.size() && finished_cells(board, lesson) <= finished; ++next) {
      const Push push = pushes[next];
      if (finished_cells(board, lesson) == finished) {
        const Detour begun{next, lesson->stage, lesson->moves.front()};
        by_stage.try_emplace(lesson->stage, begun).first->second.wasted += push.count;
      }
      spent += push.count;
      board.slide(Path(push.count, push.direction));
      lesson = next_lesson(board);
    }
    if (spent - par < std::max(kSmallestDetour, par / 2)) continue;
    const auto moves_at = [](const auto& entry) { return entry.second.wasted; };
    detours.push_back(std::ranges::max_element(by_stage, {}, moves_at)->second);
    detours.back().wasted = spent - par;
  }
  return detours;
}

}  // namespace quadrille::fifteen
