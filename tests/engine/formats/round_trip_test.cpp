// Whatever Quadrille writes, it reads back as the same game, or has said what the format leaves
// out.

#include <gtest/gtest.h>

#include <map>

#include "core/rng.h"
#include "fifteen/formats/reader.h"
#include "fifteen/generate/scramble.h"
#include "io/record_json.h"
#include "io/record_reader.h"
#include "mines/formats/reader.h"
#include "mines/formats/rows.h"
#include "mines/formats/writer.h"
#include "omok/formats/reader.h"
#include "omok/formats/writer.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "sudoku/solve/solver.h"

namespace quadrille {
namespace {

// What makes a game the game that it is, under the names that its writers use.
using Facts = std::map<std::string_view, std::string>;

struct Written {
  Result<std::string> file;
  std::vector<std::string_view> left_out;
};

struct SudokuFiles {
  using Item = sudoku::Puzzle;

  static sudoku::PuzzleReader reader() { return {}; }
  static Item make(Rng& rng) {
    const sudoku::Board solution = sudoku::random_solution(rng);
    Item puzzle;
    sudoku::Marks marks;
    const int kinds = 2 + rng.below(3);
    for (const sudoku::Cell cell : sudoku::kCells) {
      const int kind = rng.below(kinds);
      if (kind == 1) puzzle.givens[cell] = solution[cell];
      if (kind == 2) marks[cell] = {solution[cell], sudoku::to_digit(1 + rng.below(9))};
      if (kind == 3) puzzle.entries[cell] = solution[cell];
    }
    if (marks != sudoku::Marks{}) puzzle.marks = marks;
    return puzzle;
  }
  static Facts facts(const Item& puzzle) {
    std::string marks;
    for (const sudoku::DigitSet digits : puzzle.marks.value_or(sudoku::Marks{})) {
      marks += to_text(digits) + ',';
    }
    return {
        {"givens", to_text(puzzle.givens)}, {"entries", to_text(puzzle.entries)}, {"marks", marks}};
  }
  static std::vector<Written> write(const Item& puzzle) {
    std::vector<Written> files;
    for (const sudoku::Format& format : sudoku::formats()) {
      files.push_back({write_file(format, {&puzzle, 1}), left_out(puzzle, format)});
      // A grid of candidates fills in the cells that had no marks, by design.
      if (format.holds == sudoku::Holds::kCandidates) files.back().left_out.emplace_back("marks");
    }
    return files;
  }
};

struct MinesFiles {
  using Item = mines::Document;

  static mines::FileReader reader() { return {}; }
  static Item make(Rng& rng) {
    // The widest start as a byte-order mark does, and some others as text.
    const auto side = [&] { return rng.below(12) == 0 ? 254 + rng.below(2) : 2 + rng.below(40); };
    mines::Layout layout(Size{side(), side()});
    for (int count = 1 + rng.below(layout.size().area() / 2); count > 0; --count) {
      layout.set_mine(layout.size().pos_of(1 + rng.below(layout.size().area() - 1)));
    }
    const int kind = rng.below(4);
    mines::Board board{layout, kind == 0 ? std::nullopt : std::optional(Pos{})};
    if (kind < 2) return board;
    if (kind == 2) return position_in(board);
    const mines::Move first{mines::Action::kOpen, {}};
    const auto start = mines::Game::start(mines::setup_of({{}, layout}).value());
    return mines::Replay{.end = mines::Game::apply(start, first).value(), .moves = {first}};
  }
  static Facts facts(const Item& document) {
    const mines::Position position = position_in(document);
    const auto* board = std::get_if<mines::Board>(&document);
    const auto* replay = std::get_if<mines::Replay>(&document);
    const mines::Layout* layout = layout_in(document);
    Facts all{{"size", concat(to_text(position.size()), '/', position.mines)},
              {"layout", layout == nullptr ? "" : join(rows_of(*layout), "/")},
              {"start", replay != nullptr || (board != nullptr && board->start) ? "0,0" : ""},
              {"moves", replay == nullptr ? "" : concat(replay->moves.size())}};
    if (layout == nullptr) all["position"] = join(rows_of(position), "/");
    return all;
  }
  static std::vector<Written> write(const Item& document) {
    std::vector<Written> files;
    for (const auto format : {mines::Format::kMbf, mines::Format::kMine, mines::Format::kGrid}) {
      if (layout_in(document) == nullptr && format != mines::Format::kMine) continue;
      files.push_back({write_file(document, format), left_out(document, format)});
    }
    return files;
  }
};

struct FifteenFiles {
  using Item = fifteen::Board;

  static fifteen::BoardReader reader() { return {}; }
  static Item make(Rng& rng) {
    const int most = rng.below(2) == 0 ? 4 : 19;
    return fifteen::scramble({2 + rng.below(most), 2 + rng.below(most)}, rng);
  }
  static Facts facts(const Item& board) {
    return {{"size", to_text(board.size())}, {"tiles", join(board.tiles(), " ")}};
  }
  static std::vector<Written> write(const Item& board) {
    const Record record{.game = "fifteen", .setup = format_board(board)};
    return {{format_board(board)}, {write_record(record).dump(2)}};
  }
};

struct OmokFiles {
  using Item = omok::Document;

  static omok::DocumentReader reader() { return omok::DocumentReader({}); }
  static Item make(Rng& rng) {
    const omok::Setup setup{
        .side = rng.below(2) == 0 ? 15 : 5 + rng.below(22),
        .rule = rng.pick(omok::kRules),
        .opening = rng.below(4) == 0 ? omok::Procedure::kSwap2 : omok::Procedure::kFree};
    omok::State state = omok::Game::start(setup);
    for (int moves = 8 + rng.below(40); moves > 0 && state.result == omok::BoardResult::kOpen;
         --moves) {
      state = omok::Game::apply(state, rng.pick(omok::Game::legal_moves(state))).value();
    }
    const std::vector<std::optional<Ending>> endings{
        std::nullopt, Ending{"resignation", Seat::kFirst}, Ending{"time", Seat::kSecond},
        Ending{"agreement", std::nullopt}};
    const std::vector<std::string> players{"흑 ](;B[aa] \\", "1,Renju"};
    return Item::of_game(setup, state, players, rng.pick(endings));
  }
  static Facts facts(const Item& document) {
    std::string moves;
    for (const omok::Node& node : document.main_line()) {
      if (!node.move) continue;
      const Pos at = omok::pos_of(*node.move);
      moves += concat(at.col, ',', document.setup.side - at.row, ' ');
    }
    const auto& end = document.end;
    return {{"size", concat(document.setup.side)},
            {"rule", concat(name_of(document.setup.rule))},
            {"swap2", document.had_opening ? "yes" : "no"},
            {"result", end ? concat(name_of(end->result), ' ', end->reason) : ""},
            {"moves", moves}};
  }
  static std::vector<Written> write(const Item& document) {
    std::vector<Written> files;
    files.reserve(omok::kFormats.size());
    for (const std::string_view format : omok::kFormats) {
      files.push_back({write_document(document, format), left_out(document, format)});
    }
    return files;
  }
};

struct RecordFiles {
  using Item = Record;

  static RecordReader reader() { return {}; }
  static Item make(Rng& rng) {
    const auto text = [&] { return concat(rng.pick(std::string_view("{}[]\",:\\\n")), "글"); };
    return {.game = "omok",
            .setup = text(),
            .players = {text(), text()},
            .moves = {text()},
            .times = {rng.below(1000)},
            .ending = Ending{text(), Seat::kSecond}};
  }
  static Facts facts(const Item& record) {
    return {{"texts", concat(record.setup, join(record.players, ","), join(record.moves, ","))},
            {"times", join(record.times, ",")},
            {"ending", record.ending ? record.ending->reason : ""}};
  }
  static std::vector<Written> write(const Item& record) {
    const Json json = write_record(record);
    return {{json.dump()}, {json.dump(0)}, {json.dump(1, '\t')}};
  }
};

template <class Files>
class EveryWriter : public ::testing::Test {};
using AllFiles = ::testing::Types<SudokuFiles, MinesFiles, FifteenFiles, OmokFiles, RecordFiles>;
TYPED_TEST_SUITE(EveryWriter, AllFiles);

TYPED_TEST(EveryWriter, IsReadBackAsTheSameGameOrSaysExactlyWhatItLeavesOut) {
  for (int seed = 0; seed < 150; ++seed) {
    Rng rng(seed);
    const auto item = TypeParam::make(rng);
    for (const auto& [file, left_out] : TypeParam::write(item)) {
      SCOPED_TRACE(concat("seed ", seed, '\n', file.value().substr(0, 2000)));
      auto reader = TypeParam::reader();
      const auto found = read_all(reader, *file);
      ASSERT_EQ(found.size(), 1U);
      // Moves may lie off a board of another size.
      if (!found[0].item && std::ranges::contains(left_out, "size")) continue;
      ASSERT_TRUE(found[0].item) << found[0].item.error().message;
      Facts back = TypeParam::facts(*found[0].item);
      for (const auto& [name, fact] : TypeParam::facts(item)) {
        EXPECT_EQ(back[name] != fact, std::ranges::contains(left_out, name)) << name;
      }
    }
  }
}

}  // namespace
}  // namespace quadrille
