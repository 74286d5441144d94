#include "contract/contract.h"

#include "fifteen/generate/scramble.h"
#include "fifteen/rules/game.h"
#include "mines/generate/generator.h"
#include "mines/rules/game.h"
#include "omok/rules/game.h"
#include "sudoku/rules/game.h"
#include "sudoku/solve/solver.h"

namespace quadrille::testing {
namespace {

TEST(GameContract, HoldsForSudoku) {
  expect_contract_holds<sudoku::Game>([](Rng& rng) {
    sudoku::Board givens = sudoku::random_solution(rng);
    for (int holes = rng.below(2) == 0 ? 1 : 100; holes > 0; --holes) {
      givens[sudoku::cell_at(rng.below(sudoku::kCellCount))] = sudoku::Digit::kNone;
    }
    return givens;
  });
}

TEST(GameContract, HoldsForMinesweeper) {
  expect_contract_holds<mines::Game>([](Rng& rng) {
    const Size size{3 + rng.below(5), 3 + rng.below(5)};
    const mines::Plan plan{.size = size, .mines = 1 + rng.below(size.area() / 3)};
    if (rng.below(8) == 0) return mines::Setup{plan, std::nullopt};
    const Pos start = size.pos_of(rng.below(size.area()));
    return mines::Setup{plan, mines::Deal{start, mines::generate(plan, start, rng).value()}};
  });
}

TEST(GameContract, HoldsForTheSlidingPuzzle) {
  expect_contract_holds<fifteen::SlidingPuzzle>(
      [](Rng& rng) { return fifteen::scramble({2 + rng.below(3), 2 + rng.below(3)}, rng); });
}

TEST(GameContract, HoldsForOmok) {
  expect_contract_holds<omok::Game>([](Rng& rng) {
    return omok::Setup{
        .side = rng.pick(std::array{5, 6, 7, 9, 17, 26}),
        .rule = rng.pick(omok::kRules),
        .opening = rng.below(3) == 0 ? omok::Procedure::kSwap2 : omok::Procedure::kFree};
  });
}

// Flags go on 1,000 cells in turn and come off again, so the count of moves tells every state.
TEST(Timeline, FindsEveryStateOfAGameOfTheMostMoves) {
  const mines::Setup setup{.plan = {.size = {40, 25}, .mines = 1}};
  std::vector<std::string> moves;
  moves.reserve(kMostMoves);
  for (int i = 0; std::cmp_less(i, kMostMoves); ++i) {
    moves.push_back("f" + mines::format_cell(setup.plan.size.pos_of(i % 1000)));
  }
  auto timeline = Timeline<mines::Game>::of(setup, moves).value();
  EXPECT_EQ(timeline.play("f0,0").error().code, "record.too_many_moves");

  for (const int cursor : {999'999, 0, 63, 2047, 2048, 32'769, 524'288, 700'123}) {
    ASSERT_TRUE(timeline.seek(cursor));
    EXPECT_EQ(timeline.state().flags, 1000 - std::abs(1000 - (cursor % 2000))) << cursor;
  }
  ASSERT_TRUE(timeline.play("f0,0"));
  ASSERT_TRUE(timeline.seek(0));
  ASSERT_TRUE(timeline.seek(700'124));
  EXPECT_EQ(timeline.state().flags, 122);
  EXPECT_FALSE(timeline.seek(700'125));
}

}  // namespace
}  // namespace quadrille::testing
