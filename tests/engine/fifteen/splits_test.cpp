#include "fifteen/coach/splits.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/text.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {
namespace {

std::string splits_as_text(std::string_view board, std::string_view moves) {
  std::string text;
  for (const Split split : splits_of(*parse_board(board), *parse_pushes(moves))) {
    text += concat(key_of(split.part), split.line, '@', split.pushes, ' ');
  }
  return text;
}

TEST(Splits, CountAPartFromWhenItStaysInPlace) {
  constexpr std::string_view kBoard = "1 2 3/4 5 6/0 7 8";
  EXPECT_EQ(splits_as_text(kBoard, "L L"), "row0@0 column0@1 last_square1@2 ");
  EXPECT_EQ(splits_as_text(kBoard, "L2"), "row0@0 column0@1 last_square1@1 ");
  EXPECT_EQ(splits_as_text(kBoard, "L D2"), "");
  EXPECT_EQ(splits_as_text(kBoard, "L D2 U2"), "row0@3 column0@3 ");
}

TEST(Splits, EndWhereTheLessonsTurnToAnotherLine) {
  Rng rng(3);
  for (const Size size : {Size{2, 2}, Size{2, 5}, Size{5, 2}, Size{4, 4}, Size{6, 5}}) {
    const Board start = scramble(size, rng);
    Board board = start;
    std::vector<Push> pushes;
    while (const auto lesson = next_lesson(board)) {
      const int rows_before = lesson->stage >= Stage::kColumnPark ? size.height - 2 : 0;
      ASSERT_EQ(std::ssize(splits_of(start, pushes)), rows_before + lesson->line)
          << format_board(board);
      board.slide(lesson->moves);
      for (const Direction move : lesson->moves) pushes.push_back({move});
    }
    EXPECT_EQ(splits_of(start, pushes).back().pushes, pushes.size());
  }
}

}  // namespace
}  // namespace quadrille::fifteen
