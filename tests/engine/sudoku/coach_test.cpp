#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/text.h"
#include "hint_at.h"
#include "step_checker.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/diagnosis.h"
#include "sudoku/generate/generator.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku::coach_test {
namespace {

constexpr std::string_view kClassic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

State classic() { return Game::start(parse_board(kClassic).value()); }

State after(State state, const std::vector<std::string>& moves) {
  return replay<Game>(std::move(state), moves).value();
}

Board generated(auto goal, std::uint64_t seed, Symmetry symmetry = Symmetry::kNone) {
  Rng rng(seed);
  return generate(goal, symmetry, rng).value().givens;
}

bool has_symmetry(const Board& puzzle, Symmetry symmetry) {
  const std::string text = to_text(puzzle);
  for (std::size_t index = 0; index < text.size(); ++index) {
    const std::size_t row = index / 9;
    const std::size_t col = index % 9;
    const std::array images{index, 80 - index, (row * 9) + 8 - col, (col * 9) + row};
    if ((text[index] == '.') != (text[images[std::to_underlying(symmetry)]] == '.')) return false;
  }
  return true;
}

TEST(SudokuGenerator, GivesOneSolutionAndTheGradeAndSymmetryAskedFor) {
  const std::array<std::pair<double, double>, 5> ranges{
      {{1.0, 1.5}, {1.6, 2.4}, {2.5, 3.9}, {4.0, 6.4}, {6.5, 12.0}}};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const auto symmetry = static_cast<Symmetry>(seed % 4);
    const Board puzzle = generated(static_cast<Grade>(seed % 5), seed, symmetry);
    EXPECT_EQ(count_solutions(puzzle, 2), 1U) << to_text(puzzle);
    EXPECT_TRUE(has_symmetry(puzzle, symmetry)) << to_text(puzzle);
    const double rating = rate(puzzle).rating.value();
    EXPECT_GE(rating, ranges[seed % 5].first) << to_text(puzzle);
    EXPECT_LE(rating, ranges[seed % 5].second) << to_text(puzzle);
  }
}

TEST(SudokuGenerator, MakesAPuzzleThatNeedsATechniqueAndNothingHarder) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Board puzzle = generated(Technique::kXWing, seed, Symmetry::kMirror);
    EXPECT_TRUE(has_symmetry(puzzle, Symmetry::kMirror));
    Position position(puzzle);
    work_through(position, {.hardest = Technique::kHiddenTriple});
    EXPECT_FALSE(position.solved()) << to_text(puzzle);
    work_through(position, {.hardest = Technique::kXWing});
    EXPECT_TRUE(position.solved()) << to_text(puzzle);
  }
}

TEST(SudokuGenerator, StopsWhenItsBudgetIsSpent) {
  Rng rng(1);
  EXPECT_FALSE(generate(Technique::kHiddenQuad, Symmetry::kNone, rng, Budget::nodes(3)));
}

// Takes hints to the end. Every third of them, `meddle` may play a move of its own first.
void follow_hints(State state, const auto& meddle) {
  std::set<std::string> made;
  for (int count = 0; Game::status(state) != Status::kWon; ++count) {
    ASSERT_LT(count, 1000) << to_text(state.givens);
    if (count % 3 == 0 && count < 60) meddle(state);
    const Hint next = hint_at(state);
    std::string move;
    if (const auto* deduction = std::get_if<Deduction>(&next)) {
      const auto& [position, step] = *deduction;
      ASSERT_EQ(oracle::fault_in(step, position.board(), position.marks()), "");
      move = to_text(move_for(step));
      ASSERT_TRUE(made.insert(move).second) << move << " again in " << to_text(state.givens);
    } else {
      move = to_text(move_for(std::get<Mistake>(next)));
      made.clear();
    }
    state = after(state, {move});
  }
  EXPECT_TRUE(std::holds_alternative<Solved>(hint_at(state)));
}

TEST(SudokuHints, FinishAPuzzleWithOrWithoutNotesAndNeverRepeat) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const State start = Game::start(generated(static_cast<Grade>(seed % 5), seed));
    follow_hints(start, [](State&) {});
    follow_hints(after(start, {"notes"}), [](State&) {});
    follow_hints(after(start, {"notes+"}), [](State&) {});
  }
}

TEST(SudokuHints, FinishAPuzzleWhateverThePlayerGetsWrong) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    follow_hints(Game::start(generated(Grade::kExpert, seed)), [&](State& state) {
      const std::string move = concat(to_text(cell_at(rng.below(kCellCount))),
                                      rng.pick(std::string_view("=~^-")), 1 + rng.below(kSide));
      const State next = play<Game>(state, move).value_or(state);
      if (Game::status(next) != Status::kWon) state = next;
    });
  }
}

TEST(SudokuHints, AreNotUndoneByFillingTheNotesAgain) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    follow_hints(Game::start(generated(Grade::kExpert, seed)),
                 [](State& state) { state = play<Game>(state, "notes+").value_or(state); });
  }
}

TEST(SudokuHints, PointOutAWrongEntryAndThenAWronglyRemovedNote) {
  const State state = after(classic(), {"notes", "r1c3-4", "r9c1=1"});
  const Mistake entry = std::get<Mistake>(hint_at(state));
  EXPECT_EQ(to_text(move_for(entry)), "r9c1=0");
  const Mistake note = std::get<Mistake>(hint_at(after(state, {"r9c1=0"})));
  EXPECT_EQ(to_text(move_for(note)), "r1c3+4");
}

TEST(SudokuHints, StartFromThePlayersNotes) {
  Position stuck(generated(Technique::kXyWing, 1));
  work_through(stuck, {.hardest = Technique::kNakedSingle});
  const State state = Game::start(stuck.board());
  const Candidate known{stuck.open().front(), solve(stuck.board()).solution[stuck.open().front()]};

  EXPECT_TRUE(std::get<Deduction>(hint_at(state)).step.place.empty());
  const State noted = after(state, {concat(to_text(known.cell), '+', to_char(known.digit))});
  EXPECT_FALSE(std::get<Deduction>(hint_at(noted)).step.place.empty());
}

TEST(SudokuHints, AreRefusedWithoutExactlyOneSolution) {
  EXPECT_EQ(std::get<Solutions>(hint_at(Game::start({}))), Solutions::kMultiple);
  Board clashing = classic().givens;
  clashing[cell_at(0, 2)] = to_digit(5);
  EXPECT_EQ(std::get<Solutions>(hint_at(Game::start(clashing))), Solutions::kNone);
}

TEST(SudokuReview, MarksMistakesAndLongPausesWithWhatThereWasToFind) {
  const std::vector<std::string> moves{"r1c3~1", "r5c5=9", "r5c5=5", "notes", "r1c4-6", "r7c9=4"};
  const std::vector<std::int64_t> times{2'000, 5'000, 7'000, 9'000, 12'000, 112'000};
  std::vector<State> states{classic()};
  for (const std::string& move : moves) states.push_back(after(states.back(), {move}));

  const std::vector<ReviewedMove> reviewed_moves =
      review(states, times, solve(states.front().givens));
  ASSERT_EQ(reviewed_moves.size(), 3U);
  EXPECT_EQ(reviewed_moves[0].move, 1U);
  EXPECT_EQ(reviewed_moves[0].mistake.value().kind, Mistake::Kind::kWrongEntry);
  EXPECT_EQ(to_text(move_for(reviewed_moves[0].missed.value().step)), "r5c5=5*");
  EXPECT_EQ(reviewed_moves[1].move, 4U);
  EXPECT_EQ(reviewed_moves[1].mistake.value().kind, Mistake::Kind::kWrongNote);
  EXPECT_EQ(reviewed_moves[2].move, 5U);
  EXPECT_EQ(reviewed_moves[2].pause_ms, 100'000);
  EXPECT_FALSE(reviewed_moves[2].mistake);
  EXPECT_TRUE(reviewed_moves[2].missed);
}

// The four empty cells can swap 1 and 3, so the marks alone make the solution unique.
TEST(SudokuExplanation, DoesNotAssumeUniquenessWhereOnlyTheMarksGiveIt) {
  Board board = solve(classic().givens).solution;
  for (const Cell cell : {cell_at(3, 5), cell_at(3, 8), cell_at(4, 5), cell_at(4, 8)}) {
    board[cell] = Digit::kNone;
  }
  EXPECT_EQ(pose(board).error().message, "several solutions: r4c6 can be 1 or 3");

  Marks marks;
  marks[cell_at(3, 5)] = {to_digit(3)};
  const Problem problem = pose(board, marks).value();
  EXPECT_FALSE(problem.allowed_techniques.uniqueness);
  EXPECT_TRUE(pose(classic().givens).value().allowed_techniques.uniqueness);
}

TEST(SudokuExplanation, SkipsUniquenessTechniquesWhenToldTo) {
  Position position(generated(Technique::kUniqueRectangle, 1));
  const Steps steps = work_through(position, {.uniqueness = false});
  EXPECT_TRUE(position.solved());
  EXPECT_FALSE(std::ranges::contains(steps, Technique::kUniqueRectangle, &Step::technique));
}

}  // namespace
}  // namespace quadrille::sudoku::coach_test
