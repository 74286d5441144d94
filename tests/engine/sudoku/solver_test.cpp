#include "sudoku/solve/solver.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "plain_solver.h"
#include "sudoku/solve/search.h"
#include "sudoku/solve/subsets.h"
#include "support/reference.h"

namespace quadrille::sudoku {
namespace {

constexpr std::size_t kLimit = 300;

std::vector<std::string> plain_solutions(const Board& board) {
  return oracle::PlainSolver::solutions(to_text(board), kLimit);
}

bool completes(const Board& solution, const Board& puzzle) {
  const auto keeps = [&](Cell cell) { return solution[cell] == puzzle[cell]; };
  return plain_solutions(solution) == std::vector{to_text(solution)} &&
         std::ranges::all_of(filled_cells(puzzle), keeps);
}

// With no solution, one or several.
Board random_puzzle(Rng& rng) {
  Board board = random_solution(rng);
  for (int holes = 50 + rng.below(45); holes > 0; --holes) {
    board[cell_at(rng.below(kCellCount))] = Digit::kNone;
  }
  const Cell cell = cell_at(rng.below(kCellCount));
  const DigitSet open = kClassicGrid.open_candidates(board)[cell];
  if (rng.below(2) == 0 && !open.empty()) board[cell] = open.front();
  if (rng.below(10) == 0) board[cell] = to_digit(1 + rng.below(kSide));
  return board;
}

TEST(SudokuSolver, AgreesWithThePlainSolver) {
  Rng rng(1);
  std::map<Solutions, int> seen;
  for (int i = 0; i < 1500; ++i) {
    const Board puzzle = random_puzzle(rng);
    SCOPED_TRACE(to_text(puzzle));
    const std::size_t expected = plain_solutions(puzzle).size();
    ASSERT_EQ(count_solutions(puzzle, kLimit), expected);

    const SolveResult result = solve(puzzle);
    ASSERT_EQ(result.solutions == Solutions::kNone, expected == 0);
    ASSERT_EQ(result.solutions == Solutions::kUnique, expected == 1);
    ASSERT_EQ(completes(result.solution, puzzle), expected > 0);
    ++seen[result.solutions];
  }
  for (const auto kind : {Solutions::kNone, Solutions::kUnique, Solutions::kMultiple}) {
    EXPECT_GT(seen[kind], 100) << to_text(kind);
  }
}

TEST(SudokuSolver, KeepsToTheCandidatesThatItIsGiven) {
  Rng rng(2);
  for (int i = 0; i < 300; ++i) {
    const Board puzzle = random_puzzle(rng);
    auto solutions = plain_solutions(puzzle);
    if (solutions.empty() || solutions.size() == kLimit) continue;
    const Cell cell = (kCells - filled_cells(puzzle)).front();
    const Digit digit = *parse_digit(solutions.front()[place_of(cell)]);
    std::erase_if(solutions,
                  [&](const auto& text) { return text[place_of(cell)] == to_char(digit); });
    ASSERT_EQ(has_solution_without(puzzle, {cell, digit}), !solutions.empty()) << to_text(puzzle);

    Marks allowed = kClassicGrid.open_candidates(puzzle);
    allowed[cell].erase(digit);
    const Solutions found = solve(puzzle, allowed).solutions;
    ASSERT_EQ(found == Solutions::kNone, solutions.empty()) << to_text(puzzle);
    ASSERT_EQ(found == Solutions::kUnique, solutions.size() == 1) << to_text(puzzle);
  }
}

TEST(SudokuSolver, RefusesEveryPairOfClashingGivens) {
  for (const Cell cell : kCells) {
    for (const Cell other : kCells - cell) {
      Board board;
      board[cell] = board[other] = to_digit(1 + (place_of(cell) % kSide));
      const std::size_t expected = oracle::PlainSolver::solutions(to_text(board), 1).size();
      ASSERT_EQ(count_solutions(board, 1), expected) << to_text(board);
    }
  }
}

TEST(SudokuSolver, StopsCountingAtTheLimit) {
  for (const std::uint64_t limit : {0, 1, 2, 3, 100'000}) {
    EXPECT_EQ(count_solutions(Board{}, limit), limit);
  }
}

TEST(SudokuSolver, MakesFullGridsWithEveryDigitEverywhere) {
  Rng rng(3);
  std::set<std::string> grids;
  PerCell<PerDigit<int>> counts;
  for (int i = 0; i < 1800; ++i) {
    const Board grid = random_solution(rng);
    ASSERT_TRUE(completes(grid, {})) << to_text(grid);
    grids.insert(to_text(grid));
    for (const Cell cell : kCells) ++counts[cell][grid[cell]];
  }
  EXPECT_EQ(grids.size(), 1800);
  for (const Cell cell : kCells) {
    for (const Digit digit : kDigits) EXPECT_NEAR(counts[cell][digit], 200, 65) << to_text(cell);
  }
}

TEST(SudokuSolver, GivesTheSameGridsOnEveryInstructionSet) {
  const auto sample = [] {
    Rng rng(4);
    std::string grids;
    for (int i = 0; i < 300; ++i) grids += to_text(solve(random_puzzle(rng)).solution);
    return grids;
  };
  const std::string widest = sample();
  hwy::DisableTargets(~HWY_STATIC_TARGET);
  const std::string narrowest = sample();
  hwy::DisableTargets(0);
  EXPECT_EQ(narrowest, widest);
}

solver::Position position_of(const Board& board) {
  solver::Position position;
  for (solver::Plane& plane : position.planes) {
    std::fill_n(plane.begin(), 3, solver::kFieldDigits * solver::kEveryField);
  }
  const Marks open = kClassicGrid.open_candidates(board);
  for (const Cell cell : kCells) {
    const DigitSet kept = board[cell] == Digit::kNone ? open[cell] : DigitSet{board[cell]};
    position.remove(solver::kAddresses[cell], kDigits - kept);
  }
  return position;
}

TEST(SudokuSolver, LosesNoSolutionToSubsets) {
  Rng rng(5);
  int narrowed = 0;
  for (int i = 0; i < 300; ++i) {
    const Board puzzle = random_puzzle(rng);
    solver::Position position = position_of(puzzle);
    narrowed += solver::remove_by_subsets(position) ? 1 : 0;
    solver::Search search{.limit = kLimit};
    solver::run(search, position);
    ASSERT_EQ(search.found, count_solutions(puzzle, kLimit)) << to_text(puzzle);
  }
  EXPECT_GT(narrowed, 100);
}

// Each takes many times more guesses without the look at subsets.
TEST(SudokuSolver, SeesThroughSparseGridsWithAHiddenContradiction) {
  for (const char* puzzle :
       {"............2..86.51.........2..65.........3...6....98........3..8....1..........",
        ".6.....9..394.2...2....3......................24...............4.3.........9..1..",
        ".1..7.3.................1........8.....5.6........8......6.5.9....8.............."}) {
    solver::Search search{.limit = 2};
    solver::run(search, position_of(*parse_board(puzzle)));
    EXPECT_LT(search.guesses, 5000) << puzzle;
  }
}

// A fingerprint of the search. A refactoring keeps it; any other change states the new one.
TEST(SudokuNodeCounts, Guesses) {
  Rng rng(1);
  std::uint64_t guesses = 0;
  for (int i = 0; i < 300; ++i) {
    solver::Search search{.limit = 100};
    solver::run(search, position_of(random_puzzle(rng)));
    guesses += search.guesses;
  }
  EXPECT_EQ(guesses, 8416);
}

using SudokuSolverReference = testing::ReferenceTest;

TEST_F(SudokuSolverReference, CountsAsPublished) {
  const auto rows = testing::reference_table("sudoku/data/solution-counts.tsv");
  ASSERT_EQ(rows.size(), 43);
  for (const auto& row : rows) {
    EXPECT_EQ(count_solutions(*parse_board(row[0]), 10'000), std::stoull(row[1])) << row[0];
  }
}

TEST_F(SudokuSolverReference, SolvesEveryListWithProofOfUniqueness) {
  for (const char* name : {"easy", "clue17", "top1465", "hardest1106", "hardest11plus"}) {
    for (const auto& line : testing::reference_lines(concat("sudoku/data/", name, ".txt"))) {
      const Board puzzle = parse_board(line).value();
      const SolveResult result = solve(puzzle);
      ASSERT_EQ(result.solutions, Solutions::kUnique) << line;
      ASSERT_TRUE(completes(result.solution, puzzle)) << line;
    }
  }
  for (const auto& line : testing::reference_lines("sudoku/data/multi-solution.txt")) {
    ASSERT_EQ(solve(parse_board(line).value()).solutions, Solutions::kMultiple) << line;
  }
}

}  // namespace
}  // namespace quadrille::sudoku
