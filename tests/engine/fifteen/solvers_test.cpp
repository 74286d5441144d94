#include <gtest/gtest.h>

#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "fifteen/coach/planner.h"
#include "fifteen/coach/review.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/oracle.h"
#include "fifteen/rules/game.h"
#include "fifteen/solve/human_method.h"
#include "fifteen/solve/large/reduction.h"
#include "fifteen/solve/optimal/search.h"
#include "support/reference.h"

namespace quadrille::fifteen {
namespace {

constexpr std::array kShapes{Size{2, 2}, Size{2, 9}, Size{9, 2},  Size{3, 7}, Size{4, 4},
                             Size{5, 5}, Size{8, 6}, Size{20, 3}, Size{9, 11}};

const Tables& tables_4x4() {
  static const Tables kTables({4, 4});
  return kTables;
}

Path optimal(const Tables& tables, const Board& board) {
  Budget budget = Budget::unlimited();
  return find_optimal(tables, board, budget).value();
}

TEST(OptimalSearch, AgreesWithBreadthFirstSearch) {
  for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 4}, Size{4, 2}, Size{3, 3}}) {
    const Tables tables(size);
    // Of 3x3, a sample and the farthest; the benchmark takes them all.
    for (int count = 0; const auto& [tiles, distance] : oracle::distances(size)) {
      if (size.area() == 9 && ++count % 16 != 0 && distance < 30) continue;
      const Board board = *Board::from_tiles(size, tiles);
      const Path path = optimal(tables, board);
      ASSERT_EQ(std::ssize(path), distance) << format_board(board);
      ASSERT_TRUE(oracle::solves(board, path)) << format_board(board);
    }
  }
}

// The scrambler proves its distances by a search that shares no table with this one.
TEST(OptimalSearch, FindsTheDistanceAtWhichABoardWasScrambled) {
  Rng rng(3);
  for (const Size size : {Size{4, 3}, Size{3, 4}, Size{2, 6}, Size{5, 3}, Size{4, 4}}) {
    const Tables tables = size == Size{4, 4} ? tables_4x4() : Tables(size);
    for (int distance = 1; check_distance(size, distance); distance += 3) {
      const Board board = *scramble_at(size, distance, rng);
      ASSERT_EQ(std::ssize(optimal(tables, board)), distance) << format_board(board);
    }
  }
}

TEST(OptimalSearch, SavedTablesGiveTheSameSolutions) {
  const Tables loaded({4, 4}, TableSet::kCompact, tables_4x4().save());
  Rng rng(4);
  const Board board = scramble({4, 4}, rng);
  EXPECT_EQ(optimal(loaded, board), optimal(tables_4x4(), board));
}

using FifteenReference = testing::ReferenceTest;

TEST_F(FifteenReference, KorfsHundredHaveTheirKnownLengths) {
  const auto rows = testing::reference_table("fifteen/data/korf100.tsv");
  ASSERT_EQ(rows.size(), 100U);
  for (const auto& row : rows) {
    const Board board = *parse_board(row[1]);
    const Path path = optimal(tables_4x4(), board);
    EXPECT_EQ(path.size(), std::stoul(row[2])) << row[1];
    EXPECT_TRUE(oracle::solves(board, path)) << row[1];
  }
}

TEST(Solver, StillSolvesWhenTheBudgetEndsAndSaysItIsUnproven) {
  Rng rng(5);
  const Board board = scramble({4, 4}, rng);
  const Solution solution = solve(board, &tables_4x4(), Budget::nodes(10));
  EXPECT_TRUE(oracle::solves(board, solution.moves));
  EXPECT_FALSE(solution.optimal);
}

TEST(Solver, SolvesEveryShapeWithAnyTime) {
  Rng rng(6);
  for (const Size size : kShapes) {
    for (const int time_ms : {0, 3, 40}) {
      const Board board = scramble(size, rng);
      const auto solution = solve(board, nullptr, Budget::time(std::chrono::milliseconds(time_ms)));
      EXPECT_TRUE(oracle::solves(board, solution.moves)) << format_board(board);
    }
  }
}

TEST(Solver, ProvesALargeBoardThatIsNearItsGoal) {
  Rng rng(7);
  const Solution solution = solve(*scramble_at({12, 12}, 20, rng), nullptr, Budget::unlimited());
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(solution.moves.size(), 20U);
}

TEST(Reduction, IsFarShorterThanTheHumanMethod) {
  Rng rng(8);
  for (const Size size : {Size{5, 5}, Size{7, 7}, Size{10, 10}, Size{16, 5}, Size{20, 20}}) {
    const Board board = scramble(size, rng);
    Budget budget = Budget::unlimited();
    const Path path = solve_by_reduction(board, Pace::fixed(budget, size.area() > 100 ? 60 : 700));
    EXPECT_TRUE(oracle::solves(board, path)) << format_board(board);
    EXPECT_LT(path.size(), solve_by_lessons(board).size() * 3 / 4) << format_board(board);
  }
}

TEST(Tightening, ShortensASolutionAndKeepsItOne) {
  Rng rng(9);
  const Board board = scramble({5, 4}, rng);
  const Path taught = solve_by_lessons(board);
  Budget budget = Budget::nodes(1'000'000);
  const Path tight = tighten(board.size(), taught, budget);
  EXPECT_TRUE(oracle::solves(board, tight));
  EXPECT_LT(tight.size(), taught.size());
}

// Asks again after every single move.
void expect_lessons_lead_home(Board board) {
  const std::string start = format_board(board);
  std::set<oracle::Tiles> seen;
  while (const auto lesson = next_lesson(board)) {
    ASSERT_TRUE(seen.insert(oracle::tiles_of(board)).second) << "goes in circles from " << start;
    ASSERT_FALSE(lesson->moves.empty()) << start;
    Board after = board;
    for (const Direction move : lesson->moves) {
      ASSERT_TRUE(after.can_slide(move)) << start;
      after.slide(move);
      ASSERT_EQ(std::ranges::count(lesson->locked, after.gap()), 0) << start;
    }
    for (const TileGoal tile_goal : lesson->tile_goals) {
      ASSERT_EQ(trail_of(tile_goal.tile, board, lesson->moves).back(), tile_goal.target) << start;
    }
    board.slide(lesson->moves.front());
  }
  ASSERT_EQ(oracle::tiles_of(board), oracle::goal(board.size())) << start;
}

TEST(HumanMethod, LeadsEveryBoardHomeWhenAskedAfterEachMove) {
  for (const Size size : {Size{2, 2}, Size{2, 3}, Size{3, 2}}) {
    for (const auto& [tiles, distance] : oracle::distances(size)) {
      expect_lessons_lead_home(*Board::from_tiles(size, tiles));
    }
  }
  Rng rng(10);
  for (const Size size : kShapes) {
    for (int game = 0; game <= 8000 / size.area() / size.area(); ++game) {
      expect_lessons_lead_home(scramble(size, rng));
    }
  }
}

TEST(HumanMethod, NamesTheStagesOfTheHumanMethod) {
  const auto lesson = [](const char* board) {
    const Lesson next = *next_lesson(*parse_board(board));
    return concat(key_of(next.stage), ' ', next.tile_goals.front().tile, ' ',
                  format_path(next.moves));
  };
  EXPECT_EQ(lesson("0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12"), "tile 1 L");
  EXPECT_EQ(lesson("1 2 4 0/5 6 3 8/9 10 7 11/13 14 15 12"), "row_turn 4 RU");
  EXPECT_EQ(lesson("1 2 3 4/5 6 7 8/13 9 10 11/0 14 15 12"), "column_turn 13 DL");
  EXPECT_EQ(lesson("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"), "last_square 11 LU");
  EXPECT_TRUE(lesson("1 2 4 3/5 6 0 8/9 10 7 11/13 14 12 15").starts_with("row_untangle"));
  EXPECT_TRUE(lesson("1 2 5 6/4 3 7 8/9 10 11 12/13 14 15 0").starts_with("row_park 4"));
  EXPECT_TRUE(lesson("1 2 4 6/3 5 7 8/9 10 11 12/13 14 15 0").starts_with("row_join 3"));
}

TEST(Planner, CountsDownToTheGoalOnABoardThatItCannotProve) {
  Rng rng(11);
  Board board = scramble({5, 5}, rng);
  Planner planner;
  Solution way = planner.way_from(board, nullptr, Budget::unlimited());
  EXPECT_FALSE(way.optimal);
  while (way.moves.size() > 1) {
    board.slide(way.moves.front());
    const Solution next = planner.way_from(board, nullptr, Budget::unlimited());
    ASSERT_LT(next.moves.size(), way.moves.size());
    way = next;
  }
  EXPECT_TRUE(way.optimal);
  EXPECT_TRUE(oracle::solves(board, way.moves));
}

Review finished_review(const Board& board, std::span<const Push> pushes, const Tables* tables) {
  Review review(board, pushes, tables, std::chrono::milliseconds(0));
  review.finish();
  return review;
}

TEST(Review, BlamesExactlyTheMovesThatLeadAwayFromTheGoal) {
  Rng rng(12);
  const Tables tables({3, 3});
  for (int game = 0; game < 10; ++game) {
    const Board start = scramble({3, 3}, rng);
    std::vector<Push> pushes;
    for (const Direction move : solve_by_lessons(start)) pushes.push_back({move});
    if (game % 2 == 1) pushes.resize(pushes.size() / 2);  // Unfinished.

    const Review review = finished_review(start, pushes, &tables);
    EXPECT_TRUE(review.best()->optimal);
    EXPECT_EQ(std::ssize(review.best()->moves), oracle::distance_of(start));
    Board board = start;
    for (std::size_t number = 0; const Waste& waste : review.waste_by_push()) {
      const int before = oracle::distance_of(board);
      if (waste.better) {
        EXPECT_EQ(oracle::distance_of(*after_pushes(board, std::array{Push{*waste.better}})),
                  before - 1);
      }
      board.slide(pushes[number++].direction);
      EXPECT_EQ(waste.wasted, oracle::distance_of(board) + 1 - before);
      EXPECT_EQ(waste.better.has_value(), waste.wasted > 0);
    }
  }
}

TEST(Review, MarksADetourOnALargeBoard) {
  const Board start = *after_pushes(Board::goal({6, 6}), *parse_pushes("R3D2"));
  const Review review = finished_review(start, *parse_pushes("U R2 L2 U L3"), nullptr);
  std::vector<int> wasted;
  for (const Waste& waste : review.waste_by_push()) wasted.push_back(waste.wasted);
  EXPECT_EQ(wasted, (std::vector{0, 4, 0, 0, 0}));
  EXPECT_EQ(review.waste_by_push()[1].better, Direction::kUp);
  EXPECT_EQ(review.best()->moves.size(), 5U);
}

}  // namespace
}  // namespace quadrille::fifteen
