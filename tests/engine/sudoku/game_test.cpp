#include "sudoku/rules/game.h"

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

#include "core/text.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku::game_test {
namespace {

constexpr std::string_view kClassic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view kSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

State after(std::initializer_list<std::string> moves, std::string_view setup = kClassic) {
  return replay<Game>(Game::start(Game::parse_setup(setup).value()), moves).value();
}

CellView shown(const State& state, std::string_view cell) {
  return Game::view(state).cells[place_of(parse_cell(cell, kSide).value())];
}

std::string refusal(const State& state, std::string_view move) {
  const auto played = play<Game>(state, move);
  return played ? "accepted" : played.error().code;
}

std::string in_conflict(const State& state) {
  std::vector<std::string> names;
  for (const Cell cell : kCells) {
    if (shown(state, to_text(cell)).conflict) names.push_back(to_text(cell));
  }
  return join(names, " ");
}

TEST(SudokuGame, MarksEveryCellOfAClashUntilItGoes) {
  EXPECT_EQ(in_conflict(after({"r1c4=5"})), "r1c1 r1c4 r2c6");
  EXPECT_EQ(in_conflict(after({"r9c1=4"})), "r5c1 r9c1");
  EXPECT_EQ(Game::view(after({"r1c4=5"})).summary.conflicts, 3);
  EXPECT_EQ(in_conflict(after({"r1c4=5", "r1c4=0"})), "");
}

TEST(SudokuGame, LeavesTheGivensAlone) {
  for (const char* move :
       {"r1c1=1", "r1c1=5!", "r1c1=5*", "r1c1=0", "r1c1,r1c2~1", "r1c1^1", "r1c1-5"}) {
    EXPECT_EQ(refusal(after({}), move), "sudoku.given") << move;
  }
  EXPECT_EQ(refusal(after({}), "fill=" + std::string(81, '.')), "sudoku.given");
  EXPECT_TRUE(after({"r1c2,r1c3=4"}) == after({"r1c3=4"}));
}

TEST(SudokuGame, RefusesAMoveThatChangesNothing) {
  for (const char* move : {"r1c3=4", "r1c4=0", "r1c3~1", "r1c4-5", "r1c1#0", "r1c4^1;r1c4^1"}) {
    EXPECT_EQ(refusal(after({"r1c3=4"}), move), "sudoku.no_change") << move;
  }
}

TEST(SudokuGame, ReadsBackEveryKindOfMoveAndNothingElse) {
  const std::string all =
      concat("r1c3,r9c1=4;r1c3=4!;r1c3=4*;r1c3=0;r1c3^1;r1c3~2;r1c3+12;r1c3-129;",
             "r1c3#3;r1c3#0;notes;notes+;fill=", kClassic);
  EXPECT_EQ(to_text(parse_move(all).value()), all);
  for (const char* junk :
       {"r0c1=1", "r1c10=1", "r1c3", "r1c3=", "r1c3=12", "r1c3=0!", "r1c3=0*", "r1c3=1!*",
        "notes++", "r1c3~0", "r1c3-", "=1", "r1c3,=1", "r1c3=1;", "fill=123", "r1c3#10"}) {
    EXPECT_EQ(refusal(after({}), junk), "sudoku.bad_move") << junk;
  }
}

TEST(SudokuGame, TogglesANoteOffOnlyWhenEverySelectedCellHasIt) {
  const State both = after({"r1c3~1", "r1c3,r1c4~1", "r1c3^2"});
  EXPECT_EQ(to_text(shown(both, "r1c3").center), "1");
  EXPECT_EQ(to_text(shown(both, "r1c4").center), "1");
  EXPECT_EQ(to_text(shown(both, "r1c3").corner), "2");
  EXPECT_TRUE(after({"r1c3,r1c4~1", "r1c1,r1c3,r1c4~1"}) == after({}));
}

TEST(SudokuGame, ClearsPeersNotesOnlyWhenAsked) {
  EXPECT_EQ(to_text(shown(after({"notes"}), "r1c3").center), "124");
  EXPECT_EQ(to_text(shown(after({"notes", "r1c3=4"}), "r2c3").center), "247");

  const State tidied = after({"notes", "r2c3,r9c8,r9c2^4", "r1c3=4!"});
  EXPECT_EQ(to_text(shown(tidied, "r2c3").center), "27");
  EXPECT_EQ(to_text(shown(tidied, "r2c3").corner), "");
  EXPECT_EQ(to_text(shown(tidied, "r9c2").corner), "4");
  EXPECT_EQ(to_text(shown(tidied, "r1c3").center), "");
}

TEST(SudokuGame, RemembersARemovalFromACellWithoutNotes) {
  EXPECT_EQ(to_text(shown(after({"r1c3-1"}), "r1c3").center), "24");
  EXPECT_EQ(to_text(shown(after({"r1c3+12", "r1c3-1"}), "r1c3").center), "2");
}

TEST(SudokuGame, ErasesColorsLast) {
  EXPECT_TRUE(after({"r1c3#2", "r1c3=4", "r1c3=0"}) == after({"r1c3#2"}));
  EXPECT_TRUE(after({"r1c1,r1c3#2", "r1c1,r1c3=0"}) == after({}));
}

TEST(SudokuGame, CountsTheDigitsThatRemain) {
  const Summary summary = Game::view(after({"r1c3=4"})).summary;
  EXPECT_EQ(summary.remaining, (std::vector{6, 7, 6, 6, 6, 4, 6, 4, 5}));
  EXPECT_EQ(summary.empty, 50);
}

TEST(SudokuGame, IsWonByAFullGridWithoutAClash) {
  std::string clashing(kSolution);
  clashing[2] = '1';
  EXPECT_EQ(Game::status(after({"fill=" + clashing})), Status::kPlaying);
  EXPECT_EQ(Game::status(after({}, clashing)), Status::kPlaying);
  EXPECT_EQ(Game::status(after({"fill=" + clashing, "r1c3=4"})), Status::kWon);
}

TEST(SudokuGame, ResumesFromAFileInOneMove) {
  const State state = after({"r1c3=4", "notes", "r1c4-2", "r9c1=9"});
  EXPECT_TRUE(Game::view(after({to_text(move_to_resume(to_puzzle(state)))})) == Game::view(state));
  EXPECT_TRUE(move_to_resume(to_puzzle(after({}))).empty());
}

}  // namespace
}  // namespace quadrille::sudoku::game_test
