#include "fifteen/generate/drills.h"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "fifteen/coach/detours.h"
#include "fifteen/coach/exercise.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/rules/game.h"
#include "oracle.h"
#include "support/effort.h"

namespace quadrille::fifteen {
namespace {

using oracle::Tiles;

// What a skill asks of a board: where some tiles are to stand, and which cells stay still.
struct PlainTask {
  std::map<int, int> targets;
  std::set<int> still;
};

// On 4x4, the cells in the order in which the method fills them.
PlainTask task_of(std::string_view skill, const Tiles& tiles) {
  const std::vector<std::vector<int>> parts{{0},    {1},     {2, 3},  {4},         {5},
                                            {6, 7}, {8, 12}, {9, 13}, {10, 11, 14}};
  PlainTask task;
  const auto is_home = [&](int cell) { return tiles[cell] == cell + 1; };
  auto part = parts.begin();
  for (; std::ranges::all_of(*part, is_home); ++part) task.still.insert(part->begin(), part->end());
  const int first = part->front();
  const int second = part->back();
  const std::string_view kind = part->size() == 1     ? "tile"
                                : part->size() == 3   ? "last"
                                : second == first + 1 ? "row"
                                                      : "column";
  EXPECT_TRUE(skill.starts_with(kind));
  if (skill.ends_with("park")) {
    task.targets[second + 1] = first;
  } else if (skill.ends_with("join")) {
    EXPECT_EQ(tiles[first], second + 1);
    task.still.insert(first);
    task.targets[first + 1] = first + (kind == "row" ? 4 : 1);
  } else {
    for (const int cell : *part) task.targets[cell + 1] = cell;
  }
  return task;
}

bool slide_within(const PlainTask& task, Size size, Tiles& tiles, char letter) {
  return oracle::slide(size, tiles, letter) &&
         !task.still.contains(static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin()));
}

int moves_to_do(const PlainTask& task, Size size, Tiles start) {
  if (task.targets.empty()) return oracle::distances(size).at(start);
  std::ranges::replace_if(
      start, [&](int tile) { return tile != 0 && !task.targets.contains(tile); }, -1);
  std::map<Tiles, int> distances{{start, 0}};
  for (std::deque<Tiles> queue{start};; queue.pop_front()) {
    const Tiles& tiles = queue.at(0);
    const auto is_there = [&](auto target) { return tiles[target.second] == target.first; };
    if (std::ranges::all_of(task.targets, is_there)) return distances[tiles];
    for (const char letter : std::string_view("UDLR")) {
      Tiles next = tiles;
      if (slide_within(task, size, next, letter) &&
          distances.emplace(next, distances[tiles] + 1).second)
        queue.push_back(next);
    }
  }
}

std::set<std::string> shortest_pushes(const PlainTask& task, const Board& board) {
  const int distance = moves_to_do(task, board.size(), oracle::tiles_of(board));
  std::set<std::string> pushes;
  for (const char letter : std::string_view("UDLR")) {
    Tiles tiles = oracle::tiles_of(board);
    for (int count = 1; slide_within(task, board.size(), tiles, letter); ++count) {
      if (moves_to_do(task, board.size(), tiles) + count != distance) break;
      pushes.insert(letter + (count > 1 ? std::to_string(count) : ""));
    }
  }
  return pushes;
}

// At every move of a way to the end.
void expect_exact_answers(std::string_view skill, Board board) {
  SCOPED_TRACE(std::string(skill) + ' ' + format_board(board));
  const Exercise exercise = Exercise::pose(parse_subject(skill).value(), board).value();
  const PlainTask task =
      skill == "shortest" ? PlainTask{} : task_of(skill, oracle::tiles_of(board));
  const Path way = exercise.way_from(board);
  EXPECT_EQ(std::ssize(way), moves_to_do(task, board.size(), oracle::tiles_of(board)));
  EXPECT_GE(way.size(), 3);
  for (const Direction move : way) {
    std::set<std::string> answers;
    for (const Push push : exercise.answers(board)) answers.insert(format_push(push));
    EXPECT_EQ(answers, shortest_pushes(task, board));
    board.slide(move);
  }
}

TEST(SlidingDrills, AreAtTheirStageAndAcceptExactlyTheShortestWays) {
  for (const auto [skill, chapter] : skills()) {
    for (std::size_t seed = 0; seed < testing::drills_of_each_skill() && !HasFailure(); ++seed) {
      Rng rng(seed);
      const Subject subject = parse_subject(skill).value();
      const Board board = make_drill(subject, rng);
      expect_exact_answers(skill, board);
      const Board relabelled = drill_from(subject, board, rng).value();
      ASSERT_TRUE(is_solvable(relabelled));
      expect_exact_answers(skill, relabelled);
    }
  }
}

TEST(SlidingDrills, TellAFinishedTileThatMovesFromALongerWay) {
  const Board board = parse_board("1 0 3 4/5 6 7 8/9 2 10 12/13 14 11 15").value();
  const Exercise exercise = Exercise::pose(Stage::kTile, board).value();
  EXPECT_EQ(exercise.fault_in(board, {Direction::kRight}), Exercise::Fault::kLocked);
  EXPECT_EQ(exercise.fault_in(board, {Direction::kLeft}), Exercise::Fault::kLonger);
  EXPECT_FALSE(Exercise::pose(Stage::kRowPark, board));
}

TEST(SlidingDetours, AreFoundAtTheStageWhereAPlayerWanders) {
  for (int seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    const Board start = scramble({4, 4}, rng);
    std::vector<Push> direct;
    std::vector<Push> wandering;
    std::size_t wanders = 0;
    for (Board board = start; const auto lesson = next_lesson(board); board.slide(lesson->moves)) {
      Board stepped = board;
      stepped.slide(Path{lesson->moves[0]});
      const bool is_weak =
          lesson->stage == Stage::kRowPark && next_lesson(stepped)->stage == Stage::kRowPark;
      for (int step = 0; is_weak && step < 12; ++step) {
        wandering.insert(wandering.end(), {{lesson->moves[0]}, {opposite(lesson->moves[0])}});
      }
      wanders += is_weak ? 1 : 0;
      for (const Direction move : lesson->moves) wandering.push_back(direct.emplace_back(move));
    }
    EXPECT_TRUE(find_detours(start, direct).empty());
    const std::vector<Detour> detours = find_detours(start, wandering);
    EXPECT_EQ(detours.size(), wanders);
    for (const Detour& detour : detours) {
      EXPECT_EQ(std::pair(detour.stage, detour.wasted), std::pair(Stage::kRowPark, 24));
    }
  }
}

}  // namespace
}  // namespace quadrille::fifteen
