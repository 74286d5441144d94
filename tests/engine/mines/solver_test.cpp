#include <cmath>

#include "boards.h"
#include "mines/coach/explain.h"
#include "mines/coach/hint.h"
#include "mines/solve/autoplay.h"
#include "mines/solve/guess.h"
#include "oracle.h"

namespace quadrille::mines {
namespace {

using CellList = std::vector<Pos>;

Result<Odds> odds_of(const Position& position, Budget budget = Budget::unlimited()) {
  return find_odds(position, budget);
}

Position small_position(Rng& rng) {
  const Size size{3 + rng.below(4), 2 + rng.below(3)};
  return scattered_position(size, 1 + rng.below(size.area() / 3), 0.2 + (0.5 * rng.unit()), rng);
}

double share_with_mine(const std::vector<oracle::Cells>& layouts, Pos cell) {
  const auto mined =
      std::ranges::count_if(layouts, [&](const auto& mines) { return mines.contains(cell); });
  return static_cast<double>(mined) / static_cast<double>(layouts.size());
}

TEST(MineOdds, EqualBruteForceAndAreCertainOnlyWhenItIs) {
  for (int seed = 0; seed < 500; ++seed) {
    Rng rng(seed);
    const Position position = small_position(rng);
    const Odds odds = odds_of(position).value();
    const auto layouts = oracle::all_layouts(position);
    ASSERT_TRUE(odds.exact);
    for (const Pos cell : oracle::covered_cells(position)) {
      const double expected = share_with_mine(layouts, cell);
      const double tolerance = expected == 0 || expected == 1 ? 0 : 1e-12;
      ASSERT_NEAR(odds.chances[cell], expected, tolerance) << show(position) << " at " << cell;
    }
  }
}

TEST(MineOdds, RefuseExactlyThePositionsThatNoLayoutFits) {
  int refused = 0;
  for (int seed = 0; seed < 500; ++seed) {
    Rng rng(seed);
    Position position = small_position(rng);
    position.faces[rng.below(position.size().area())] = face_of(rng.below(4));
    const bool is_impossible = oracle::all_layouts(position).empty();
    ASSERT_EQ(!odds_of(position), is_impossible) << show(position);
    refused += is_impossible;
  }
  EXPECT_GT(refused, 100);
}

TEST(MineOdds, NameTheNumberOrTheCountThatCannotBe) {
  Position cornered = position_of("0../.../...", 4);
  cornered.faces[Pos{2, 2}] = face_of(4);
  EXPECT_EQ(odds_of(cornered).error().message,
            "the 4 at 2,2 cannot be satisfied by the cells and numbers around it");
  EXPECT_EQ(code_of(odds_of(position_of("0../.7./...", 7))), "mines.impossible_number");
  EXPECT_EQ(code_of(odds_of(position_of("2../...", 1))), "mines.impossible_count");
}

// Exact chances add up: around each number to that number, and over the board to its mines.
TEST(MineOdds, StayExactOnTheLargestBoard) {
  Rng rng(1);
  const Position position = scattered_position({256, 256}, 13'000, 0.02, rng);
  const Odds odds = odds_of(position).value();
  ASSERT_TRUE(odds.exact);
  double total = 0;
  for_each_cell(position.size(), [&](Pos cell) {
    total += odds.chances[cell];
    if (!position.is_open(cell)) return;
    double around = 0;
    for_each_neighbor(position.size(), cell, [&](Pos next) { around += odds.chances[next]; });
    ASSERT_NEAR(around, position.number(cell), 1e-9) << cell;
  });
  EXPECT_NEAR(total, 13'000, 1e-6);
}

// The 1s share a mine, or have one each: 4 * C(n, m - 1) layouts against 9 * C(n, m - 2).
TEST(MineOdds, WeighTheCountOfMinesWhereLayoutsOverflowADouble) {
  Position position{Grid({256, 256}, Face::kCovered), 30'000};
  position.faces[Pos{9, 9}] = position.faces[Pos{10, 9}] = face_of(1);
  const double interior = (256 * 256) - 12;
  const double apart = 9.0 / 4 * (30'000 - 1) / (interior - 30'000 + 2);
  EXPECT_NEAR((odds_of(position)->chances[Pos{9, 8}]), 1 / (1 + apart) / 4, 1e-12);
}

TEST(MineOdds, SayWhenTheyAreEstimatesAndThenClaimNothingFalse) {
  double error = 0;
  int cells = 0;
  for (int seed = 0; seed < 10; ++seed) {
    Rng rng(seed);
    const Position position = scattered_position({30, 16}, 99, 0.25, rng);
    const Odds exact = odds_of(position).value();
    const Odds estimate = odds_of(position, Budget::nodes(10)).value();
    ASSERT_FALSE(estimate.exact);
    for (const Pos cell : oracle::covered_cells(position)) {
      const double chance = estimate.chances[cell];
      ASSERT_TRUE((chance > 0 && chance < 1) || chance == exact.chances[cell]) << show(position);
      error += std::abs(chance - exact.chances[cell]);
      ++cells;
    }
  }
  EXPECT_LT(error / cells, 0.03);
}

// Whether `numbers` alone, with the count of mines if the step takes it, decide `cell`.
bool decide(const Step& step, const CellList& numbers, const oracle::Cells& undecided, Pos cell) {
  std::vector<oracle::Rule> rules;
  for (const Pos number : numbers) {
    const int need = step.needs[std::ranges::find(step.numbers, number) - step.numbers.begin()];
    rules.push_back(oracle::rule_at(number, need, undecided));
  }
  if (step.pattern == Pattern::kCount) rules.push_back({undecided, step.mines_left});
  const auto sees_cell = [&](const oracle::Rule& rule) { return rule.cells.contains(cell); };
  bool agreed = std::ranges::any_of(rules, sees_cell);
  oracle::for_each_solution(rules, [&](const oracle::Cells& mines) {
    agreed &= mines.contains(cell) == std::ranges::contains(step.mines, cell);
  });
  return agreed;
}

void expect_follows(const Step& step, const oracle::Cells& undecided) {
  for (const CellList& decided : {step.safe, step.mines}) {
    for (const Pos cell : decided) EXPECT_TRUE(decide(step, step.numbers, undecided, cell)) << cell;
  }
}

void expect_no_spare_number(const Step& step, const oracle::Cells& undecided, Pos goal) {
  for (const Pos spare : step.numbers) {
    CellList fewer = step.numbers;
    std::erase(fewer, spare);
    EXPECT_FALSE(decide(step, fewer, undecided, goal)) << spare << " is not needed";
  }
}

TEST(MineReasons, ExplainEveryCertainCellAndNoOtherByStepsThatFollow) {
  std::set<Pattern> patterns;
  for (int seed = 0; seed < 250 && !HasFailure(); ++seed) {
    Rng rng(seed);
    const Position position = small_position(rng);
    const auto layouts = oracle::all_layouts(position);
    for (const Pos goal : oracle::covered_cells(position)) {
      SCOPED_TRACE(concat(show(position), " at ", format_cell(goal)));
      Budget budget = Budget::unlimited();
      const std::vector<Step> steps = explain(position, {}, {&goal, 1}, budget);
      const double chance = share_with_mine(layouts, goal);
      ASSERT_EQ(!steps.empty(), chance == 0 || chance == 1);
      if (steps.empty()) continue;
      EXPECT_TRUE(
          std::ranges::contains(chance == 1 ? steps.back().mines : steps.back().safe, goal));

      oracle::Cells undecided = oracle::covered_cells(position);
      for (const Step& step : steps) {
        patterns.insert(step.pattern);
        expect_follows(step, undecided);
        if (step.pattern >= Pattern::kSeveral) expect_no_spare_number(step, undecided, goal);
        for (const Pos cell : step.safe) undecided.erase(cell);
        for (const Pos cell : step.mines) undecided.erase(cell);
      }
    }
  }
  EXPECT_TRUE(patterns.contains(Pattern::kSeveral) && patterns.contains(Pattern::kCount));
}

struct Lesson {
  std::string_view rows;
  int mines;
  std::string_view pattern;
  CellList safe;
  CellList proven_mines;
};

TEST(MineHints, NameThePatternsAsPlayersDo) {
  const std::vector<Lesson> lessons{
      {"1F../11..", 2, "satisfied", {{2, 0}, {2, 1}}, {}},
      {"3../...", 4, "full", {}, {{1, 0}, {0, 1}, {1, 1}}},
      {"11.../.....", 2, "1-1", {{2, 0}, {2, 1}}, {}},
      {"121/.../...", 3, "1-2-1", {{1, 1}}, {{0, 1}, {2, 1}}},
      {"1221/..../....", 3, "1-2-2-1", {{0, 1}, {3, 1}}, {{1, 1}, {2, 1}}},
      {".1.1./.....", 1, "count", {}, {}},
  };
  for (const Lesson& lesson : lessons) {
    SCOPED_TRACE(lesson.rows);
    const Step step = find_hint(position_of(lesson.rows, lesson.mines)).value().steps.at(0);
    EXPECT_EQ(key_of(step.pattern), lesson.pattern);
    if (lesson.pattern == "count") continue;
    EXPECT_EQ(step.safe, lesson.safe);
    EXPECT_EQ(step.mines, lesson.proven_mines);
  }
}

TEST(MineHints, PointOutAWrongFlagAndNeverLeanOnAnUnprovenOne) {
  const Hint wrong = find_hint(position_of("11F../.....", 2)).value();
  EXPECT_EQ(wrong.kind, Hint::Kind::kWrongFlag);
  EXPECT_EQ(wrong.target.cell, (Pos{2, 0}));

  const Hint unproven = find_hint(position_of("1F../....", 3)).value();
  EXPECT_EQ(unproven.kind, Hint::Kind::kGuess);
  EXPECT_EQ(unproven.doubtful, (CellList{{1, 0}}));
}

TEST(MineHints, ClearANoGuessBoardWithoutOneGuess) {
  for (int seed = 0; seed < 3; ++seed) {
    Rng rng(seed);
    const Plan plan{.size = {30, 16}, .mines = 99, .mode = Mode::kNoGuess};
    State state = Game::start({plan, Deal{{3, 3}, generate(plan, {3, 3}, rng).value()}});
    ASSERT_TRUE(make_move(state, {Action::kOpen, {3, 3}}));
    while (Game::status(state) == Status::kPlaying) {
      const Hint hint = find_hint(state.seen).value();
      ASSERT_EQ(hint.kind, Hint::Kind::kStep) << show(state.seen);
      const auto made = std::ranges::count_if(
          hint.moves, [&](Move move) { return make_move(state, move).has_value(); });
      ASSERT_GT(made, 0) << show(state.seen);
    }
    EXPECT_EQ(Game::status(state), Status::kWon);
  }
}

TEST(MineVerdict, TellsACertainMineFromANeedlessAndAForcedGuess) {
  const auto judge = [](std::string_view rows, int mines, Pos hit) {
    return judge_loss(position_of(rows, mines), {&hit, 1}).value();
  };
  const Verdict certain = judge("121/.../...", 3, {0, 1});
  EXPECT_EQ(certain.kind, Verdict::Kind::kCertain);
  EXPECT_EQ(certain.steps.back().pattern, Pattern::kOneTwoOne);

  const Verdict needless = judge("121/.../...", 3, {0, 2});
  EXPECT_EQ(needless.kind, Verdict::Kind::kNeedless);
  EXPECT_EQ(needless.safest.cell, (Pos{1, 1}));

  const Verdict forced = judge("1./..", 1, {1, 1});
  EXPECT_EQ(forced.kind, Verdict::Kind::kForced);
  EXPECT_DOUBLE_EQ(forced.hit.chance, 1.0 / 3);
}

// This also holds the shortcuts to account: a 50/50 or a pocket taken first must cost nothing.
TEST(MineGuess, WinsAsManyLayoutsAsPerfectPlayInAnEndgame) {
  std::map<Basis, int> seen;
  for (int seed = 0; seed < 6000 && seen[Basis::kEndgame] < 150; ++seed) {
    Rng rng(seed);
    const Position position =
        scattered_position({4 + rng.below(3), 2 + rng.below(2)}, 3 + rng.below(2), 0.55, rng);
    const oracle::Cells covered = oracle::covered_cells(position);
    Knowledge knowledge(position);
    Counter counter;
    const auto [cell, basis] = choose_cell(knowledge, counter);
    if (basis == Basis::kCertain || covered.size() > 9) continue;
    ++seen[basis];
    const auto layouts = oracle::all_layouts(position);
    oracle::PerfectPlayer player;
    ASSERT_EQ(player.wins_after(knowledge.pos_of(cell), layouts, covered),
              player.wins(layouts, covered))
        << show(position);
  }
  EXPECT_GE(seen[Basis::kEndgame], 100);
  EXPECT_GE(seen[Basis::kCoinToss], 10);
}

TEST(MineGuess, TakesAnUnavoidableFiftyFiftyBeforeSaferCells) {
  const Position position = position_of("..F........./14F........./03F........./02F.........", 8);
  const Recommendation advice = recommend(position, odds_of(position).value()).value();
  EXPECT_TRUE(advice.unavoidable);
}

TEST(MineAutoplay, WinsAboutAsOftenAsTheBestPublishedSolver) {
  const Plan plan{.size = {16, 16}, .mines = 40, .first_click = FirstClick::kSafe};
  Counter counter;
  int wins = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    Rng rng(seed);
    const Layout layout = generate(plan, {0, 0}, rng).value();
    wins += autoplay(plan.size, plan.mines, {0, 0}, opener_for(layout), counter).won;
  }
  EXPECT_NEAR(wins / 2000.0, 0.782, 0.03);  // More would mean that it peeks.
}

}  // namespace
}  // namespace quadrille::mines
