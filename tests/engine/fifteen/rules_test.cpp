#include <gtest/gtest.h>

#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "fifteen/formats/reader.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/oracle.h"
#include "fifteen/rules/game.h"

namespace quadrille::fifteen {
namespace {

using Lines = std::vector<std::string>;

// The engine reasons from parity; the oracle only slides tiles.
TEST(SlidingPuzzle, IsSolvableExactlyWhenSlidesCanReachTheGoal) {
  for (const Size size : {Size{2, 2}, Size{2, 3}, Size{3, 2}, Size{4, 2}, Size{2, 4}, Size{3, 3}}) {
    const auto& reachable = oracle::distances(size);
    oracle::Tiles tiles = oracle::goal(size);
    std::ranges::sort(tiles);
    do {
      const Board board = *Board::from_tiles(size, tiles);
      ASSERT_EQ(is_solvable(board), reachable.contains(tiles)) << format_board(board);
    } while (std::ranges::next_permutation(tiles).found);
  }
}

TEST(SlidingPuzzle, RefusesAnUnsolvableSetupWithTheReason) {
  const auto setup = SlidingPuzzle::parse_setup("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  ASSERT_FALSE(setup);
  EXPECT_EQ(setup.error().code, "fifteen.unsolvable");
  EXPECT_TRUE(setup.error().message.contains("14 and 15"));
}

TEST(SlidingPuzzle, CountsTilesAndStraightPushes) {
  const auto start = SlidingPuzzle::start(*parse_board("1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15"));
  const auto end = replay<SlidingPuzzle>(start, Lines{"R", "R", "U", "L3"});
  ASSERT_TRUE(end);
  EXPECT_EQ(SlidingPuzzle::status(*end), Status::kWon);
  EXPECT_EQ(end->counts.single_tile_moves, 6);
  EXPECT_EQ(end->counts.multi_tile_moves, 3);
  EXPECT_EQ(play<SlidingPuzzle>(start, "R3").error().code, "fifteen.illegal_move");
  EXPECT_EQ(play<SlidingPuzzle>(start, "R0").error().code, "fifteen.bad_move");
}

TEST(SlidingPuzzle, ViewNamesThePushOfEachTileInLineWithTheGap) {
  const auto view = SlidingPuzzle::view(SlidingPuzzle::start(*parse_board("1 2 3/4 5 6/0 7 8")));
  Lines pushes;
  for (const auto& cell : view.cells.cells())
    pushes.push_back(cell.move ? format_push(*cell.move) : "");
  EXPECT_EQ(pushes, (Lines{"D2", "", "", "D", "", "", "", "L", "L2"}));
}

TEST(Scramble, DrawsEverySolvableBoardAboutEquallyOften) {
  constexpr Size kSize{3, 2};
  constexpr int kBoards = 359;  // All but the goal.
  constexpr double kExpected = 100;
  Rng rng(1);
  std::map<oracle::Tiles, int> counts;
  for (int draw = 0; draw < kBoards * kExpected; ++draw)
    ++counts[oracle::tiles_of(scramble(kSize, rng))];
  ASSERT_EQ(counts.size(), kBoards);
  double chi_square = 0;
  for (const auto& [tiles, count] : counts) {
    EXPECT_GT(oracle::distances(kSize).at(tiles), 0);
    chi_square += (count - kExpected) * (count - kExpected) / kExpected;
  }
  EXPECT_LT(chi_square, 450);  // Exceeded by chance once in a thousand seeds.
}

TEST(Scramble, ReachesTheFarthestBoardsOfSmallSizesAndNoFarther) {
  Rng rng(2);
  for (const Size size : {Size{2, 2}, Size{2, 3}, Size{4, 2}, Size{3, 3}}) {
    const int farthest = std::ranges::max(oracle::distances(size) | std::views::values);
    for (const int distance : {1, 5, farthest}) {
      EXPECT_EQ(oracle::distance_of(*scramble_at(size, distance, rng)), distance);
    }
    EXPECT_EQ(scramble_at(size, farthest + 1, rng).error().code, "fifteen.bad_distance");
    EXPECT_FALSE(scramble_at(size, 0, rng));
  }
}

TEST(Moves, ReadInAnyCaseAndSpacing) {
  for (const char* text : {"R3DL2", "r3 d l2", "R3, D1, L2\r\n"}) {
    const auto board = after_pushes(Board::goal({4, 4}), *parse_pushes(text));
    EXPECT_EQ(format_board(*board), "1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15") << text;
  }
  EXPECT_EQ(format_board(*solved_by({4, 4}, *parse_pushes("R2UL3"))),
            "1 2 3 4/5 6 7 8/10 11 0 12/9 13 14 15");
}

TEST(Moves, AFaultyOneIsNamed) {
  EXPECT_TRUE(parse_pushes("R3DX2").error().message.starts_with("move 3, 'X2'"));
  EXPECT_TRUE(parse_pushes("R99999999999").error().message.starts_with("move 1"));
  const auto blocked = after_pushes(Board::goal({4, 4}), *parse_pushes("R2DR2"));
  EXPECT_TRUE(blocked.error().message.starts_with("move 3, R2"));
}

// Each board as its text, and each error as "LINE:CODE".
Lines read(std::string_view file) {
  BoardReader reader;
  Lines found;
  for (const auto& [line, board] : read_all(reader, file)) {
    found.push_back(board ? format_board(*board)
                          : concat(std::max(line, board.error().line), ':', board.error().code));
  }
  return found;
}

TEST(BoardReader, ReadsABoardHoweverItIsTyped) {
  // Its first two rows are a whole 4x2 board, and its first row a whole 2x2.
  const std::string board = "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12";
  for (const char* text : {
           "1,2,3,0/5,6,7,4/9,10,11,8/13,14,15,12",
           "1, 2, 3, _ / 5, 6, 7, 4 / 9, 10, 11, 8 / 13, 14, 15, 12",
           "1 2 3 0 5 6 7 4 9 10 11 8 13 14 15 12",
           "1\t2\t3\t0\t5\t6\t7\t4\t9\t10\t11\t8\t13\t14\t15\t12\n",
           " 1  2  3 __\n 5  6  7  4\n 9 10 11  8\n13 14 15 12\n",
           "1\t2\t3\t\r\n5\t6\t7\t4\r\n9\t10\t11\t8\r\n13\t14\t15\t12\r\n",
           "\uFEFF1;2;3;0\n5;6;7;4\n9;10;11;8\n13;14;15;12\n;;;\n",
           "[[1, 2, 3, 0], [5, 6, 7, 4], [9, 10, 11, 8], [13, 14, 15, 12]]",
           "My scrambles\n\n# the first\n1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12\n\n",
           "id\tboard\toptimal\n7\t1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12\t3\n",
           "```\n1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12\n```\n",
           "7,\"1,2,3,0/5,6,7,4/9,10,11,8/13,14,15,12\",3\n",
           "7,1 2 3 0 5 6 7 4 9 10 11 8 13 14 15 12,3\n",
           "7,\"[1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12]\",3\n",
           "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12 # easy\n",
           "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12,done at once w/o hints,3/1/2024\n",
           "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12,\"first line\nsecond line\"\n",
           "id,board\n7,\"1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\"\n",
           "1E+00,2E+00,3E+00,0E+00\n5,6,7,4\n9,1.0E+01,1.1E+01,8\n13,14,15,12\n",
           "1,00;2,00;3,00;0,00\n5,00;6,00;7,00;4,00\n9,00;10,00;11,00;8,00\n13;14;15;12\n",
           "1,2,3,,\"from Ann, 3 May\"\n5,6,7,4,\n9,10,11,8,\"two\nlines\"\n13,14,15,12,\n",
           "|1,2,3,\n5,6,7,4\n9,10,11,8\n13,14,15,12\n",
           "Monday,1,2,3,,\n,5,6,7,4,\n,9,10,11,8,2024-03-01\n,13,14,15,12,\n",
           ",0,1,2,3\n0,1,2,3,0\n1,5,6,7,4\n2,9,10,11,8\n3,13,14,15,12\n",
           "|a|b|c|d|\n|--|--|--|--|\n|1|2|3| |\n|5|6|7|4|\n|9|10|11|8|\n|13|14|15|12|\n",
           "+---+\n| 1  2  3  0 |\n| 5  6  7  4 |\n+---+\n| 9 10 11  8 |\n|13 14 15 12 |\n+---+\n",
           "\uFF11 \uFF12 3 0/5\u00A06 7 4/9 10 11 8/13 14 15 12",
       }) {
    EXPECT_EQ(read(text), Lines{board}) << text;
    EXPECT_EQ(format_board(read_one_board(text).value()), board) << text;
  }
}

TEST(BoardReader, TellsWhereBoardsOfSeveralLinesEnd) {
  EXPECT_EQ(read("1 2 3\n4 5 6\n7 8 0\n10 11 9\n1 2 3\n4 0 5\n\n1 2\n0 3\n1 2/3 0\n1 0 3 2"),
            (Lines{"1 2 3/4 5 6/7 8 0/10 11 9", "1 2 3/4 0 5", "1 2/0 3", "1 2/3 0", "1 0/3 2"}));
}

TEST(BoardReader, HandsOverABoardOfOneLineAtOnce) {
  for (const char* text :
       {"1 2/0 3\n", "1 2/b 3\n", "1 2 3 4 5 6 7 0 8\n", "1 2 3 4 5 6 7 O 8\n"}) {
    BoardReader reader;
    FoundItems<Board> found;
    reader.feed(text, found);
    EXPECT_EQ(found.size(), 1) << text;
  }
}

TEST(BoardReader, LosesNoBoardToADittoMark) {
  EXPECT_EQ(read("1 2/0 3,\"\n1 0/3 2,\"\n1 2/3 0"), (Lines{"1 2/0 3", "1 0/3 2", "1 2/3 0"}));
}

TEST(BoardReader, NamesEachFaultAndReadsOn) {
  EXPECT_EQ(read("1 2/2 0\n1 2/3 4\n1 2 3/4 0\n1 2/b 0\nhello\n1 2 3 4 5 0\n1/0\n1 2/3 0"),
            (Lines{"1:fifteen.repeated_tile", "2:fifteen.tile_out_of_range", "3:fifteen.ragged_row",
                   "4:fifteen.bad_tile", "5:fifteen.bad_tile", "6:fifteen.not_square",
                   "7:fifteen.bad_size", "1 2/3 0"}));
  EXPECT_EQ(read("1 2 3\n4 S 6\n7 8 0\n\n1 2 3\n4 5\n7 8 0\n\n1 2\n3 0"),
            (Lines{"2:fifteen.bad_tile", "5:fifteen.ragged_row", "1 2/3 0"}));
  EXPECT_EQ(read("1,2,3\n#REF!,0,5"), Lines{"2:fifteen.bad_tile"});
  EXPECT_EQ(read(std::string(100'000, '/')), Lines{"1:fifteen.too_long"});
  EXPECT_EQ(read("1,2,n/a\n3,0,5"), Lines{"1:fifteen.bad_tile"});
  EXPECT_EQ(read("1,2.5\n3,0"), Lines{"1:fifteen.bad_tile"});
  EXPECT_EQ(read("[[1, 2], [3]]"), Lines{"1:fifteen.ragged_row"});
  EXPECT_EQ(read("only words"), Lines{"1:fifteen.bad_tile"});
  EXPECT_EQ(parse_board("1 2 3/4 5 5/7 8 0").error().message,
            "tile 5 is there twice, and 6 is missing");
}

}  // namespace
}  // namespace quadrille::fifteen
