#include "all_boards.h"
#include "boards.h"
#include "oracle.h"

namespace quadrille::mines {
namespace {

TEST(MineGenerator, MakesBoardsThatAnIndependentCheckerClears) {
  struct Case {
    Size size;
    int mines;
    int boards;
  };
  for (const auto [size, mines, boards] : {Case{{9, 9}, 10, 30},
                                           {{30, 16}, 99, 20},
                                           {{30, 16}, 130, 20},
                                           {{30, 16}, 170, 20},
                                           {{100, 100}, 2000, 2},
                                           {{8, 8}, 30, 20},
                                           {{2, 30}, 12, 10},
                                           {{5, 5}, 24, 2}}) {
    for (int seed = 0; seed < boards; ++seed) {
      Rng rng(seed);
      const Pos start = size.pos_of(rng.below(size.area()));
      const Layout layout = generate({size, mines, Mode::kNoGuess}, start, rng).value();
      ASSERT_EQ(layout.mines(), mines);
      ASSERT_TRUE(oracle::Checker(layout).clears(start))
          << join(rows_of(layout), "/") << " from " << start;
    }
  }
}

TEST(MineGenerator, CallsABoardNoGuessExactlyWhenTheCheckerClearsIt) {
  int cleared = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    const Layout layout = generate({.size = {8, 8}, .mines = 14}, {3, 3}, rng).value();
    const bool clears = oracle::Checker(layout).clears({3, 3});
    ASSERT_EQ(adopt_board(layout, Pos{3, 3})->plan.mode == Mode::kNoGuess, clears)
        << join(rows_of(layout), "/");
    cleared += clears;
  }
  EXPECT_TRUE(cleared > 20 && cleared < 180) << cleared;
}

void expect_a_game_where_one_is_possible(Size size, int mines, Pos start) {
  SCOPED_TRACE(concat(to_text(size), '/', mines, " from ", format_cell(start)));
  std::vector<Layout> games = layouts_from(size, mines, start);
  std::erase_if(games, [&](const Layout& layout) { return !outlasts_first_click(layout, start); });
  const auto opens = [&](const Layout& layout) { return layout.is_zero(start); };
  const bool can_open = std::ranges::any_of(games, opens);
  const bool can_be_fair = std::ranges::any_of(games, [&](const Layout& layout) {
    return opens(layout) && oracle::Checker(layout).clears(start);
  });
  for (int seed = 0; seed < 3; ++seed) {
    Rng rng(seed);
    for (const FirstClick rule : {FirstClick::kSafe, FirstClick::kOpening}) {
      const Layout layout = generate({size, mines, Mode::kClassic, rule}, start, rng).value();
      EXPECT_EQ(outlasts_first_click(layout, start), !games.empty());
      EXPECT_TRUE(rule == FirstClick::kSafe || opens(layout) == can_open);
    }
    if (!can_be_fair && seed > 0) continue;  // A search in vain is slow.
    const auto fair = generate({size, mines, Mode::kNoGuess}, start, rng);
    EXPECT_EQ(fair && outlasts_first_click(*fair, start), can_be_fair);
  }
}

TEST(MineGenerator, LetsTheFirstClickWinOnlyWhereNoOtherBoardIsPossible) {
  for (const Size size : {Size{2, 2}, Size{2, 3}, Size{6, 2}, Size{3, 3}, Size{4, 3}}) {
    for (int mines = 1; mines < size.area(); ++mines) {
      for_each_cell(size,
                    [&](Pos start) { expect_a_game_where_one_is_possible(size, mines, start); });
    }
  }
}

TEST(MineGenerator, LeavesSomethingToDoOnNearlyEmptyAndNearlyFullBoards) {
  for (const auto& [size, mines] :
       {std::pair{Size{256, 256}, 1}, {{30, 16}, 2}, {{9, 9}, 3}, {{9, 9}, 71}}) {
    for (const Mode mode : {Mode::kClassic, Mode::kNoGuess}) {
      Rng rng(1);
      EXPECT_TRUE(outlasts_first_click(generate({size, mines, mode}, {4, 4}, rng).value(), {4, 4}))
          << to_text(size) << '/' << mines;
    }
  }
}

TEST(MineGenerator, ServesEveryCountThatItsRefusalOffers) {
  Rng rng(1);
  const auto expect_served = [&](Size size, int mines, Pos start) {
    EXPECT_TRUE(generate({size, mines, Mode::kNoGuess}, start, rng))
        << to_text(size) << '/' << mines << " from " << start;
  };
  for (const Size size : {Size{4, 4}, Size{5, 4}, Size{5, 5}, Size{4, 9}, Size{7, 6}}) {
    for (int mines = 1; mines <= most_sure_mines(size); ++mines) {
      for_each_cell(size, [&](Pos start) { expect_served(size, mines, start); });
    }
  }
  for (const Size size : {Size{30, 16}, Size{4, 256}, Size{100, 100}, Size{256, 256}}) {
    expect_served(size, most_sure_mines(size), {0, 0});
  }
}

void expect_uniform(const Plan& plan, const std::function<bool(const Layout&)>& is_eligible) {
  expect_uniform_deals(plan, is_eligible, [&](Rng& rng) { return generate(plan, {0, 0}, rng); });
}

TEST(MineGenerator, FavorsNoBoard) {
  expect_uniform({{4, 4}, 3, Mode::kClassic, FirstClick::kSafe},
                 [](const Layout& layout) { return !layout.is_mine({0, 0}); });
  expect_uniform({{4, 4}, 3, Mode::kClassic},
                 [](const Layout& layout) { return layout.is_zero({0, 0}); });
  expect_uniform({{4, 4}, 3, Mode::kNoGuess}, [](const Layout& layout) {
    return layout.is_zero({0, 0}) && oracle::Checker(layout).clears({0, 0});
  });
}

TEST(MineGenerator, SaysSoWhenNoBoardCanBeServed) {
  Rng rng(1);
  EXPECT_EQ(code_of(generate({{2, 2}, 1, Mode::kNoGuess}, {0, 0}, rng)), "mines.too_dense");
  EXPECT_EQ(code_of(generate({{2, 3}, 1, Mode::kNoGuess}, {0, 0}, rng)), "mines.too_dense");
  EXPECT_EQ(code_of(generate({{9, 9}, 81}, {0, 0}, rng)), "mines.bad_count");
  EXPECT_EQ(code_of(generate({{9, 9}, 10}, {9, 0}, rng)), "mines.off_board");
  EXPECT_FALSE(generate({{3, 3}, 8}, {1, 1}, rng)->is_mine({1, 1}));
}

}  // namespace
}  // namespace quadrille::mines
