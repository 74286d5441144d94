#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/rng.h"
#include "core/text.h"
#include "hint_at.h"
#include "sudoku/formats/puzzle.h"
#include "sudoku/rules/game.h"

namespace quadrille::sudoku::notes_test {
namespace {

constexpr std::string_view kClassic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

State after(const std::vector<std::string>& moves) {
  return replay<Game>(Game::start(parse_board(kClassic).value()), moves).value();
}

std::string center(std::string_view cell, const std::vector<std::string>& moves) {
  return to_text(after(moves).center[parse_cell(cell, kSide).value()]);
}

bool look_alike(const std::vector<std::string>& some, const std::vector<std::string>& others) {
  return Game::view(after(some)) == Game::view(after(others));
}

TEST(SudokuNotes, ComeBackWhenTheEntryThatHidThemGoes) {
  const std::string notes = "notes+;r2c3,r1c4^2;r3c1-2";
  EXPECT_EQ(center("r2c3", {notes, "r1c3=2*"}), "47");
  EXPECT_TRUE(look_alike({notes, "r1c3=2*", "r1c3=0"}, {notes}));
  EXPECT_TRUE(look_alike({notes, "r1c3=7*", "r1c3=0"}, {notes}));  // A clash.
  EXPECT_TRUE(look_alike({notes, "r1c3=2*", "r1c3=4*"}, {notes, "r1c3=4*"}));
  EXPECT_TRUE(look_alike({notes, "r1c3=2*", "r1c3=4"}, {notes, "r1c3=4"}));
}

TEST(SudokuNotes, StayHiddenWhileAnotherPeerRulesThemOut) {
  EXPECT_EQ(center("r2c3", {"notes+", "r1c3=2*", "r2c7=2*", "r1c3=0"}), "47");
  EXPECT_TRUE(look_alike({"notes+", "r1c3=2*", "r2c7=2*", "r1c3=0", "r2c7=0"}, {"notes+"}));
}

TEST(SudokuNotes, FilledBesideAWrongEntryAreWholeOnceItGoes) {
  EXPECT_EQ(center("r2c3", {"r1c3=2", "notes+"}), "47");
  EXPECT_EQ(center("r2c3", {"r1c3=2", "notes+", "r1c3=0"}), "247");
}

TEST(SudokuNotes, AreFilledWithoutWhatThePlayerRemoved) {
  EXPECT_EQ(center("r1c3", {"r1c3-1", "notes+"}), "24");
  EXPECT_EQ(center("r1c3", {"notes+", "r1c3~1", "r2c3=2", "notes+"}), "4");
  EXPECT_EQ(center("r1c3", {"notes+", "r1c3~1", "r1c3=4", "r1c3=0", "notes+"}), "24");
  EXPECT_EQ(center("r1c3", {"r1c3-1", "r1c3~1", "notes+"}), "124");
  EXPECT_EQ(center("r1c3", {"r1c3-1", "notes"}), "124");
}

TEST(SudokuNotes, AreFilledWithWhatThePlayerNeverRuledOut) {
  EXPECT_EQ(center("r1c3", {"r1c3~1", "notes+"}), "124");
  EXPECT_EQ(center("r2c3", {"notes", "r1c3=2!", "r1c3=0", "notes+"}), "247");
  EXPECT_EQ(center("r2c3", {"notes+", "r1c3=2", "r2c3~2", "r1c3=0", "notes+"}), "247");
}

TEST(SudokuNotes, StartAfreshInACellThatThePlayerCleared) {
  EXPECT_EQ(center("r1c3", {"notes+", "r1c3~1", "r1c3=0", "notes+"}), "124");
  EXPECT_EQ(center("r1c3", {"notes+", "r1c3~1", "r1c3~2", "r1c3~4", "notes+"}), "124");
  EXPECT_EQ(center("r2c3", {"notes+", "r1c3=2*", "r2c3=0", "r1c3=0"}), "");
}

TEST(SudokuNotes, KeepTheirRemovalsThroughAFile) {
  const std::string resume = to_text(move_to_resume(to_puzzle(after({"r1c3-1"}))));
  EXPECT_EQ(center("r1c3", {resume, "notes+"}), "24");
}

TEST(SudokuNotes, NeedNoSecondHintAfterAWrongEntry) {
  const std::vector<std::string> moves{"notes+", "r1c3=2*"};
  const std::string mend = to_text(move_for(std::get<Mistake>(hint_at(after(moves)))));
  EXPECT_TRUE(std::holds_alternative<Deduction>(hint_at(after({moves[0], moves[1], mend}))));
}

// The moves table of docs/formats.md on plain sets. Where the engine hides notes in their cells,
// here each entry keeps a list of the notes that it owes.
class PlainNotes {
 public:
  explicit PlainNotes(std::string_view givens) : givens_(givens), digits_(givens) {}

  void fill(bool keeps_removals) {
    for (int cell = 0; cell < 81; ++cell) {
      if (digits_[cell] != '.') continue;
      notes_[kCenter][cell].clear();
      if (keeps_removals)
        forget([&](Note note) { return note.cell == cell && note.kind == kCenter; });
      for (char digit = '1'; digit <= '9'; ++digit) {
        if (!keeps_removals && is_open(cell, digit)) write({kCenter, cell, digit});
        if (keeps_removals && !removed_[cell].contains(digit)) give({kCenter, cell, digit});
      }
    }
  }

  // `action` is a move without its cell, such as "=7*".
  void edit(int cell, std::string_view action) {
    const char digit = action[1];
    if (givens_[cell] != '.') return;
    if (action == "=0") return erase(cell);
    if (action[0] == '=') return place(cell, digit, action.back());
    if (digits_[cell] != '.') return;
    if (action[0] == '+') return add(cell, digit);
    if (action[0] == '-') return remove(cell, digit);
    const Note note{action[0] == '^' ? kCorner : kCenter, cell, digit};
    if (!notes_[note.kind][cell].contains(digit)) return write(note);
    if (note.kind == kCenter) return take_off(cell, digit);
    notes_[kCorner][cell].erase(digit);
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (int cell = 0; cell < 81; ++cell) {
      all += digits_[cell];
      for (const auto& kind : notes_)
        all += '/' + std::string(kind[cell].begin(), kind[cell].end());
      all += ' ';
    }
    return all;
  }

 private:
  static constexpr int kCorner = 0;
  static constexpr int kCenter = 1;

  struct Note {
    int kind;
    int cell;
    char digit;
    bool operator==(const Note&) const = default;
  };

  static bool sees(int a, int b) {
    return a != b &&
           (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
  }

  // The entry in the way of a note, or -1.
  [[nodiscard]] int obstacle(int cell, char digit) const {
    if (digits_[cell] != '.') return cell;
    for (int other = 0; other < 81; ++other) {
      if (sees(cell, other) && digits_[other] == digit) return other;
    }
    return -1;
  }

  [[nodiscard]] bool is_open(int cell, char digit) const { return obstacle(cell, digit) < 0; }

  void forget(const auto& which) {
    for (auto& list : owed_) std::erase_if(list, which);
  }

  void write(Note note) {
    forget([&](Note other) { return other == note; });
    notes_[note.kind][note.cell].insert(note.digit);
    if (note.kind == kCenter) removed_[note.cell].erase(note.digit);
  }

  void give(Note note) {
    const int debtor = obstacle(note.cell, note.digit);
    debtor < 0 ? write(note) : owed_[debtor].push_back(note);
  }

  void change_digit(int cell, char digit) {
    digits_[cell] = digit;
    for (const Note note : std::exchange(owed_[cell], {})) give(note);
  }

  void wipe(int cell) {
    for (auto& kind : notes_) kind[cell].clear();
    forget([&](Note note) { return note.cell == cell; });
  }

  void place(int cell, char digit, char suffix) {
    if (suffix != '*' && digits_[cell] == '.') wipe(cell);
    change_digit(cell, digit);
    if (suffix != '*' && suffix != '!') return;
    for (const int kind : {kCorner, kCenter}) {
      for (const char own : std::exchange(notes_[kind][cell], {})) give({kind, cell, own});
      for (int peer = 0; peer < 81; ++peer) {
        const bool taken = sees(cell, peer) && notes_[kind][peer].erase(digit) > 0;
        if (taken && suffix == '*') owed_[cell].push_back({kind, peer, digit});
      }
    }
  }

  void erase(int cell) {
    if (digits_[cell] != '.') return change_digit(cell, '.');
    wipe(cell);
    removed_[cell].clear();
  }

  void add(int cell, char digit) {
    for (char other = '1'; other <= '9' && notes_[kCenter][cell].empty(); ++other) {
      if (is_open(cell, other)) removed_[cell].insert(other);
    }
    write({kCenter, cell, digit});
  }

  void remove(int cell, char digit) {
    const bool writes_the_rest = notes_[kCenter][cell].empty() && is_open(cell, digit);
    for (char other = '1'; other <= '9' && writes_the_rest; ++other) {
      if (is_open(cell, other)) write({kCenter, cell, other});
    }
    notes_[kCorner][cell].erase(digit);
    forget([&](Note note) { return note.cell == cell && note.digit == digit; });
    take_off(cell, digit);
  }

  void take_off(int cell, char digit) {
    if (is_open(cell, digit)) removed_[cell].insert(digit);
    if (notes_[kCenter][cell].erase(digit) == 0 || !notes_[kCenter][cell].empty()) return;
    removed_[cell].clear();
    forget([&](Note note) { return note.cell == cell && note.kind == kCenter; });
  }

  std::string givens_;
  std::string digits_;
  std::array<std::array<std::set<char>, 81>, 2> notes_;
  std::array<std::set<char>, 81> removed_;
  std::array<std::vector<Note>, 81> owed_;
};

std::string text_of(const State& state) {
  std::string all;
  for (const auto view = Game::view(state); const CellView& cell : view.cells.cells()) {
    all += concat(to_char(cell.digit), '/', to_text(cell.corner), '/', to_text(cell.center), ' ');
  }
  return all;
}

// "D" stands for a digit. Play keeps to the top rows, so that moves often meet.
void expect_as_in_the_model(const std::vector<std::string>& kinds_of_move) {
  for (int seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    State state = after({});
    PlainNotes model(kClassic);
    std::string history;
    for (int count = 0; count < 400; ++count) {
      std::string move = rng.pick(kinds_of_move);
      PlainNotes next = model;
      if (move.starts_with("notes")) {
        next.fill(move == "notes+");
      } else {
        const int cell = rng.below(seed % 2 == 0 ? 12 : 36);
        std::ranges::replace(move, 'D', static_cast<char>('1' + rng.below(seed % 3 == 0 ? 4 : 9)));
        next.edit(cell, move);
        move.insert(0, to_text(cell_at(cell)));
      }
      history += ' ' + move;
      const auto played = play<Game>(state, move);
      ASSERT_EQ(played.has_value(), next.text() != model.text()) << history;
      if (!played) continue;
      state = *played;
      model = std::move(next);
      ASSERT_EQ(text_of(state), model.text()) << history;
    }
  }
}

TEST(SudokuNotes, FollowAPlainModelUnderTheMovesThatHideNothing) {
  expect_as_in_the_model({"=D", "=D!", "=0", "=0", "^D", "~D", "~D", "+D", "-D", "notes"});
}

TEST(SudokuNotes, FollowAPlainModelUnderThePagesMoves) {
  expect_as_in_the_model({"=D*", "=D*", "=0", "=0", "^D", "~D", "~D", "-D", "notes+"});
}

TEST(SudokuNotes, FollowAPlainModelUnderAnyMoves) {
  expect_as_in_the_model({"=D", "=D!", "=D*", "=D*", "=0", "=0", "=0", "^D", "~D", "~D", "+D", "-D",
                          "notes", "notes+", "notes+"});
}

}  // namespace
}  // namespace quadrille::sudoku::notes_test
