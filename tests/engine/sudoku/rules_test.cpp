// Every Rule, by the general solver, against the plain definitions.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "plain_puzzle.h"
#include "sudoku/coach/sums.h"
#include "sudoku/generate/kinds.h"
#include "sudoku/rules/fpuzzles/fpuzzles.h"
#include "sudoku/rules/game.h"
#include "sudoku/rules/kinds/kinds.h"
#include "sudoku/solve/any_kind.h"
#include "support/effort.h"
#include "support/reference.h"

namespace quadrille::sudoku {
namespace {

using oracle::Numbers;

Json empty_puzzle(int side) {
  return {{"size", side}, {"grid", std::vector(side, std::vector(side, Json::object()))}};
}

Numbers to_numbers(std::string_view text) {
  Numbers grid;
  for (const char symbol : text) grid.push_back(symbol <= '9' ? symbol - '0' : symbol - 'A' + 10);
  return grid;
}

Clue random_outside_clue(const Rule& rule, int side, Rng& rng) {
  Clue clue{&rule};
  const bool slants = &rule == &rule::kLittleKiller;
  const int row = rng.below(side - 1);
  const bool is_from_right = rng.below(2) == 1;
  clue.outside = Pos{is_from_right ? side : -1, row};
  for (int i = 0; i < (slants ? side - 1 - row : side); ++i)
    clue.cells.push_back(cell_at(slants ? row + 1 + i : row, is_from_right ? side - 1 - i : i));
  clue.values = {(&rule == &rule::kSandwich ? 0 : 1) +
                 rng.below(&rule == &rule::kSkyscraper ? side : 2 * side)};
  return clue;
}

Clue random_clue(const Rule& rule, const Geometry& grid, Rng& rng) {
  using enum Rule::Form;
  if (rule.form == kOutside) return random_outside_clue(rule, grid.side(), rng);
  Clue clue{&rule, {any_cell_of(grid.cells(), rng)}};
  const int side = grid.side();
  const int length = rule.form == kPair                                 ? 2
                     : rule.form == kCellList || rule.form == kLineList ? 3 + rng.below(3)
                                                                        : 1;
  for (CellSet next;
       std::ssize(clue.cells) < length &&
       !(next = grid.neighbors_of(clue.cells.back()) - CellSet::from(clue.cells)).empty();) {
    clue.cells.push_back(any_cell_of(next, rng));
  }
  if (&rule == &rule::kCage) clue.values = {side + rng.below(2 * side)};
  if (&rule == &rule::kXv) clue.values = {rng.pick(std::array{5, 10})};
  if (&rule == &rule::kQuadruple || rule.form == kInGrid)
    clue.values = {1 + rng.below(side), 1 + rng.below(side)};
  if (&rule == &rule::kArrow) clue.partners = {clue.cells[0]};
  for (const Cell cell : &rule == &rule::kClone ? clue.cells : std::vector<Cell>())
    clue.partners.push_back(image_of(cell, Symmetry::kRotational, side));
  return clue;
}

// A few hundred grids: all of 4x4, and those of 6x6 that share some givens.
void expect_counts_as_defined(int side, int given_count, std::uint64_t seed) {
  Rng rng(seed);
  const Rules plain = rules_of(Design::of_side(side));
  const Board full = random_solution(*plain, rng).value();
  Board givens;
  while (filled_cells(givens).size() < given_count) {
    const Cell cell = any_cell_of(plain->geometry().cells(), rng);
    givens[cell] = full[cell];
  }
  const auto grids = oracle::PlainPuzzle(write_fpuzzles({givens, plain})).solutions(100'000);
  for (const Rule* rule : rule::kAll) {
    Design design = Design::of_side(side);
    design.clues = {random_clue(*rule, plain->geometry(), rng)};
    if (rng.below(2) == 1)
      design.clues.push_back(random_clue(*rng.pick(rule::kAll), plain->geometry(), rng));
    const Setup setup(givens, rules_of(design));
    const Json json = write_fpuzzles(setup);
    const oracle::PlainPuzzle puzzle(json);
    std::uint64_t count = 0;
    for (const std::string& grid : grids) {
      const bool is_solved = puzzle.is_solved_by(to_numbers(grid));
      count += is_solved ? 1 : 0;
      ASSERT_EQ(conflicts(*setup.rules, parse_board(grid, side).value()).empty(), is_solved)
          << grid << json.dump();
    }
    ASSERT_EQ(count_solutions(setup, 1'000'000).value(), count) << json.dump();
    const Result<Setup> reread = read_fpuzzles(json);
    ASSERT_EQ(reread ? count_solutions(*reread, 1'000'000).value() : 0, count) << json.dump();
  }
}

TEST(SudokuRules, CountSolutionsAsTheirDefinitionsDo) {
  for (std::uint64_t seed = 0; seed < testing::scaled(4, 200) && !HasFailure(); ++seed) {
    expect_counts_as_defined(4, 0, seed);
    expect_counts_as_defined(6, 8, seed);
  }
}

TEST(SudokuRules, StopASearchAtItsBudget) {
  const auto empty = read_fpuzzles(empty_puzzle(16)).value();
  EXPECT_EQ(count_solutions(empty, 1'000'000'000, 10'000).error().code, "sudoku.search_too_long");
  EXPECT_EQ(solve(empty).value().solutions, Solutions::kMultiple);
}

State killer_after(const std::vector<std::string>& moves) {
  Json json = empty_puzzle(9);
  json["killercage"] = Json::parse(
      R"([{"cells": ["R3C3", "R3C4", "R4C4"], "value": "8"}, {"cells": ["R1C1", "R1C2"], "value": "17"}])");
  return replay<Game>(Game::start(read_fpuzzles(json).value()), moves).value();
}

TEST(SudokuRules, SayWhyACageIsBroken) {
  using enum BrokenClue::Cause;
  const CellSet ends{cell_at(2, 2), cell_at(3, 3)};
  EXPECT_TRUE(Game::view(killer_after({"r3c3=1", "r4c4=5"})).summary.broken.empty());
  EXPECT_EQ(Game::view(killer_after({"r3c3=3", "r4c4=5"})).summary.broken,
            (std::vector<BrokenClue>{{0, kSum, ends, 8}}));
  EXPECT_EQ(Game::view(killer_after({"r3c3=1", "r4c4=1"})).summary.broken,
            (std::vector<BrokenClue>{{0, kRepeat, ends}}));
}

TEST(SudokuRules, AddUpASelectionFromDigitsCagesAndHouses) {
  const State state = killer_after({"r3c3=1", "r9c9=4"});
  const auto sum = [&](CellSet cells) { return sum_of(cells, state.digits, *state.rules); };
  EXPECT_EQ(sum({cell_at(2, 3), cell_at(3, 3), cell_at(0, 0), cell_at(0, 1), cell_at(8, 8)}),
            7 + 17 + 4);
  EXPECT_EQ(sum(state.geometry().cells_of(house_at(HouseKind::kRow, 5)) | cell_at(8, 8)), 45 + 4);
  EXPECT_EQ(sum({cell_at(0, 0), cell_at(8, 8)}), std::nullopt);
}

using SudokuRulesOnReference = testing::ReferenceTest;

TEST_F(SudokuRulesOnReference, SolveEveryPuzzleAndProveItUnique) {
  std::size_t count = 0;
  for (const char* file :
       {"setters-cc-by", "sudokusolver-tests", "sudokupad-tests", "iss-examples", "hard-killers"}) {
    for (const std::string& line :
         testing::reference_lines(concat("sudoku/variants/data/", file, ".jsonl"))) {
      const Json item = Json::parse(line);
      if (item["iss_guesses"] > testing::scaled(2000, 10'000'000)) continue;
      SCOPED_TRACE(item["id"].dump());
      const auto setup =
          Game::parse_setup(Game::format_setup(read_fpuzzles(item["fpuzzles"]).value())).value();
      const SolveResult result = solve(setup).value();
      EXPECT_EQ(result.solutions, Solutions::kUnique);
      EXPECT_EQ(to_text(result.solution, *setup.rules), item["solution"].get<std::string>());
      ++count;
    }
  }
  EXPECT_GE(count, 230);
}

}  // namespace
}  // namespace quadrille::sudoku
