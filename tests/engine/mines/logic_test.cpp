#include "all_boards.h"
#include "boards.h"
#include "mines/generate/grade.h"
#include "mines/generate/graded_dealer.h"
#include "oracle.h"

namespace quadrille::mines {
namespace {

std::string_view checked_logic(const Layout& layout, Pos start) {
  return oracle::Checker(layout).logic(start);
}

Plan no_guess(Size size, int mines) { return {size, mines, Mode::kNoGuess}; }

TEST(MineLogic, GradesAsAnIndependentCheckerDoes) {
  std::map<std::string_view, int> seen;
  const auto expect_agreement = [&](const Layout& layout, Pos start) {
    const Grade found = grade(layout, start);
    const std::string_view expected = checked_logic(layout, start);
    ASSERT_TRUE(found.exact);
    ASSERT_EQ(found.logic ? to_text(*found.logic) : "", expected)
        << join(rows_of(layout), "/") << " from " << start;
    ++seen[expected];
  };
  for (const Layout& layout : layouts_from({4, 4}, 3, {0, 0})) expect_agreement(layout, {0, 0});
  for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    Rng rng(seed);
    const Size size{5 + rng.below(6), 4 + rng.below(5)};
    const Pos start = size.pos_of(rng.below(size.area()));
    const Mode mode = seed % 4 == 0 ? Mode::kClassic : Mode::kNoGuess;
    expect_agreement(generate({size, size.area() / 4, mode}, start, rng).value(), start);
  }
  for (const std::string_view logic : {"", "easy", "medium", "hard", "evil"}) {
    EXPECT_GE(seen[logic], 10) << logic;
  }
}

TEST(MineLogic, TakesACounterAtZeroAsEasy) {
  // No number reaches the last column.
  EXPECT_EQ(grade(layout_of("..*./..*."), {0, 0}).logic, Logic::kEasy);
}

TEST(MineLogic, SaysWhenItsBudgetLeftTheGradeUnknown) {
  Rng rng(1);
  const Layout layout =
      GradedDealer::prepare(no_guess({16, 16}, 40), {3, 3}, Logic::kHard)->deal(rng).value();
  Counter counter;
  Budget budget = Budget::nodes(1);
  const Grade found = grade_up_to(Logic::kEvil, layout, {3, 3}, counter, budget);
  EXPECT_FALSE(found.exact);
  EXPECT_FALSE(found.logic);
}

void expect_dealt(const Plan& plan, Pos start, Logic logic, bool is_unbiased) {
  SCOPED_TRACE(concat(to_text(logic), ' ', to_text(plan.size), '/', plan.mines));
  const auto dealer = GradedDealer::prepare(plan, start, logic);
  ASSERT_TRUE(dealer) << dealer.error().message;
  EXPECT_EQ(dealer->is_unbiased(), is_unbiased);
  for (int seed = 0; seed < 2; ++seed) {
    Rng rng(seed);
    const Layout layout = dealer->deal(rng).value();
    EXPECT_EQ(layout.mines(), plan.mines);
    EXPECT_TRUE(layout.is_zero(start) && outlasts_first_click(layout, start));
    EXPECT_EQ(checked_logic(layout, start), to_text(logic)) << join(rows_of(layout), "/");
  }
}

TEST(MineLogic, DealsEveryGradeWithoutBiasAtTheStandardSizes) {
  for (const Logic logic : kLogics) {
    expect_dealt(no_guess({9, 9}, 10), {0, 0}, logic, true);
    expect_dealt(no_guess({16, 16}, 40), {15, 7}, logic, true);
    expect_dealt(no_guess({30, 16}, 99), {3, 3}, logic, true);
  }
  expect_dealt(no_guess({30, 20}, 130), {29, 19}, Logic::kEvil, true);
}

TEST(MineLogic, RepairsBoardsOfAGradeThatDrawsDoNotGive) {
  for (const Logic logic : {Logic::kEasy, Logic::kEvil}) {
    expect_dealt(no_guess({30, 16}, 160), {3, 3}, logic, false);
  }
}

TEST(MineLogic, FavorsNoBoardOfAGrade) {
  const Plan plan = no_guess({4, 4}, 4);
  for (const Logic logic : {Logic::kEasy, Logic::kMedium, Logic::kHard}) {
    SCOPED_TRACE(to_text(logic));
    const GradedDealer dealer = GradedDealer::prepare(plan, {0, 0}, logic).value();
    const auto is_of_grade = [&](const Layout& layout) {
      return layout.is_zero({0, 0}) && checked_logic(layout, {0, 0}) == to_text(logic);
    };
    expect_uniform_deals(plan, is_of_grade, [&](Rng& rng) { return dealer.deal(rng); });
  }
}

TEST(MineLogic, RefusesAGradeThatASizeLacksAndOffersThoseThatItHas) {
  std::set<std::string_view> possible;
  for (const Layout& layout : layouts_from({4, 4}, 1, {0, 0})) {
    if (layout.is_zero({0, 0})) possible.insert(checked_logic(layout, {0, 0}));
  }
  ASSERT_FALSE(possible.contains("evil"));
  const auto refused = GradedDealer::prepare(no_guess({4, 4}, 1), {0, 0}, Logic::kEvil);
  ASSERT_EQ(code_of(refused), "mines.no_such_logic");
  for (const Logic other : {Logic::kEasy, Logic::kMedium, Logic::kHard}) {
    EXPECT_EQ(refused.error().message.contains(to_text(other)), possible.contains(to_text(other)))
        << refused.error().message;
  }
  EXPECT_EQ(code_of(GradedDealer::prepare(no_guess({9, 9}, 75), {4, 4}, Logic::kEasy)),
            "mines.no_such_logic");
  EXPECT_EQ(code_of(GradedDealer::prepare(no_guess({9, 9}, 10), {9, 0}, Logic::kEasy)),
            "mines.off_board");
}

}  // namespace
}  // namespace quadrille::mines
