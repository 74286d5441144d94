// Generating, explaining and drilling the other kinds.

#include "sudoku/generate/kinds.h"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "step_checker.h"
#include "sudoku/coach/exercise.h"
#include "sudoku/coach/walkthrough.h"
#include "sudoku/generate/drills.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "support/effort.h"
#include "support/reference.h"

namespace quadrille::sudoku {
namespace {

std::vector<Order> offered_orders() {
  std::vector<Order> orders;
  for (std::size_t kind = 0; kind < kKindNames.size(); ++kind) {
    for (int side = 1; side <= 20; ++side) {
      for (std::size_t level = 0; level < kLevelNames.size(); ++level) {
        const Order order{static_cast<Kind>(kind), side, static_cast<Level>(level)};
        if (check_offered(order) && !order.is_classic()) orders.push_back(order);
      }
    }
  }
  return orders;
}

bool is_quick_for_the_plain_solver(const Order& order) {
  if (order.side > kSide) return order.level == Level::kBeginner;
  if (order.side < kSide) return true;
  const bool has_sums = order.kind == Kind::kKiller || order.kind == Kind::kArrow;
  return order.level == Level::kEasy || (order.level == Level::kHard && !has_sums);
}

bool is_connected(CellSet cells, const Geometry& grid) {
  CellSet reached{cells.front()};
  for (int round = 0; round < cells.size(); ++round) {
    for (const Cell cell : CellSet(reached)) reached |= grid.neighbors_of(cell) & cells;
  }
  return reached == cells;
}

void expect_pleasing(const Setup& setup, const Order& order) {
  const Geometry& grid = setup.rules->geometry();
  for (const House box : grid.houses() & kBoxes)
    EXPECT_TRUE(is_connected(grid.cells_of(box), grid));
  if (order.kind != Kind::kKiller) return;
  CellSet covered;
  for (const Clue& cage : setup.rules->design().clues) {
    const CellSet cells = CellSet::from(cage.cells);
    EXPECT_TRUE(cells.size() > 1 && is_connected(cells, grid) && !covered.intersects(cells));
    covered |= cells;
  }
  EXPECT_EQ(covered, grid.cells());
  if (order.level >= Level::kHard && order.level <= Level::kMaster) {
    EXPECT_EQ(setup.givens, Board{});
  }
}

void expect_rule_needed(Json json) {
  Json bare{{"size", json["size"]}, {"grid", json["grid"]}};
  for (Json& row : bare["grid"]) {
    for (Json& square : row) {
      if (square.contains("region")) square["region"] = nullptr;
    }
  }
  EXPECT_EQ(oracle::PlainPuzzle(bare).solutions(2).size(), 2);
}

// Gives the grade of the hardest step.
Grade expect_explained(const Setup& setup, const oracle::PlainPuzzle& plain) {
  Walkthrough walkthrough(pose(setup).value());
  walkthrough.finish();
  EXPECT_TRUE(walkthrough.position().solved());
  Grade hardest = Grade::kEasy;
  for (const auto& [position, step] : walkthrough.deductions()) {
    EXPECT_EQ(oracle::fault_in(step, position, plain), "")
        << to_text(position.board(), *setup.rules);
    if (step.technique != Technique::kNakedSingle || setup.rules->stated().empty())
      hardest = std::max(hardest, grade_of(step.technique));
  }
  return hardest;
}

TEST(SudokuKinds, AreUniqueNeedTheirRuleAndAreExplainedToTheEnd) {
  ASSERT_EQ(offered_orders().size(), 2 + (6 * (3 + 6 + 4)));
  for (const Order& order : offered_orders()) {
    const std::size_t quick_count = is_quick_for_the_plain_solver(order) ? 1 : 0;
    for (std::uint64_t seed = 0; seed < testing::scaled(quick_count, 5) && !HasFailure(); ++seed) {
      Rng rng(seed);
      const auto [setup, solution, grading] = generate(order, rng).value();
      const Json json = write_fpuzzles(setup);
      SCOPED_TRACE(json.dump());
      const oracle::PlainPuzzle plain(json);
      EXPECT_EQ(plain.solutions(2), std::vector{to_text(solution, *setup.rules)});
      EXPECT_EQ(kind_of(setup.rules->design()), order.kind);
      if (order.kind != Kind::kClassic) expect_rule_needed(json);
      expect_pleasing(setup, order);
      EXPECT_EQ(key_of(grading.grade), order.level == Level::kBeginner
                                           ? "easy"
                                           : kLevelNames[std::to_underlying(order.level)]);
      EXPECT_EQ(grade_by_steps(Position(setup.givens, *setup.rules)).grade, grading.grade);
      EXPECT_EQ(expect_explained(setup, plain), grading.grade);
    }
  }
}

TEST(SudokuKinds, HaveACheckerThatRefusesAFalseStep) {
  Rng rng(1);
  const auto [setup, solution, grading] = generate({Kind::kKiller, 9, Level::kHard}, rng).value();
  const oracle::PlainPuzzle plain(write_fpuzzles(setup));
  const Position position(setup.givens, *setup.rules);
  for (const Technique technique : {Technique::kCageCombination, Technique::kInniesOuties}) {
    Step step = instances(technique, position).at(0);
    const Cell cell = step.remove.front().cell;
    step.remove.push_back({cell, solution[cell]});
    EXPECT_NE(oracle::fault_in(step, position, plain), "");
  }
}

void expect_drill_of_a_kind(Subject subject, const DrillStart& start) {
  const State bare = Game::start(start.setup);
  State state = start.lead.empty() ? bare : Game::apply(bare, start.lead).value();
  const oracle::PlainPuzzle plain(write_fpuzzles(start.setup));
  ASSERT_EQ(plain.solutions(2).size(), 1);
  const Position position = position_from_notes(state.digits, state.center, *state.rules);
  const Technique technique = technique_in(subject).value_or(Technique::kFullHouse);
  const Steps steps = instances(technique, position);
  EXPECT_FALSE(steps.empty());
  for (const Step& step : steps) EXPECT_EQ(oracle::fault_in(step, position, plain), "");
  // This one is asked without notes, so steps that only strike notes out are no rivals.
  if (technique == Technique::kRuleOf45) {
    EXPECT_FALSE(next_step(position, {.hardest = Technique::kNakedSingle}));
  } else {
    EXPECT_EQ(next_step(position).value().technique, technique);
  }
  const Exercise exercise(subject, state);
  for (Ruling ruling = Ruling::kRight; ruling != Ruling::kSolved;) {
    ASSERT_EQ(ruling, Ruling::kRight);
    const State next = Game::apply(state, move_for(exercise.answers(state).at(0))).value();
    ruling = exercise.judge(std::exchange(state, next), next).ruling;
  }
}

TEST(SudokuKinds, HaveDrillsThatNeedTheirSkill) {
  const std::set<std::string_view> chapters{"children", "killer", "jigsaw", "lines_and_dots"};
  std::vector<std::string_view> keys{"other_clue", "wide_innies_outies"};
  for (const Skill& skill : skills()) {
    if (chapters.contains(skill.chapter)) keys.push_back(skill.key);
  }
  for (const std::string_view key : keys) {
    for (std::size_t seed = 0; seed < testing::scaled(1, 200) && !HasFailure(); ++seed) {
      SCOPED_TRACE(concat(key, ' ', seed));
      Rng rng(seed);
      const Subject subject = parse_subject(key).value();
      expect_drill_of_a_kind(subject, make_drill(subject, rng));
    }
  }
}

using SudokuKindsOnReference = testing::ReferenceTest;

TEST_F(SudokuKindsOnReference, TakeOnlyTrueStepsInSettersPuzzles) {
  const std::vector<std::string> lines =
      testing::reference_lines("sudoku/variants/data/setters-cc-by.jsonl");
  for (std::size_t index = 0; index < lines.size(); index += testing::scaled(3, 1)) {
    const Json item = Json::parse(lines[index]);
    const auto setup = read_fpuzzles(item["fpuzzles"]).value();
    const Board solution =
        parse_board(item["solution"].get<std::string>(), setup.rules->side()).value();
    Position position(setup.givens, *setup.rules);
    const Technique hardest =
        testing::scaled(0, 1) == 1 ? Technique::kDynamicForcingChain : Technique::kAic;
    for (const Step& step : work_through(position, {.hardest = hardest})) {
      for (const auto [cell, digit] : step.place)
        ASSERT_EQ(solution[cell], digit) << item["id"].dump();
      for (const auto [cell, digit] : step.remove)
        ASSERT_NE(solution[cell], digit) << item["id"].dump();
    }
  }
}

}  // namespace
}  // namespace quadrille::sudoku
