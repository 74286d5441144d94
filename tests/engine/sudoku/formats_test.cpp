#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "core/rng.h"
#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"
#include "support/reference.h"

namespace quadrille::sudoku::formats_test {
namespace {

using Texts = std::vector<std::string>;

constexpr const char* kClassic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
// Its first row and its first column are empty, which blank fields must not lose.
constexpr const char* kHollow =
    "............195....98....6.....6...3...8.3..1....2...6.6....28....419..5....8..79";

FoundItems<Puzzle> read(std::string_view bytes) {
  PuzzleReader reader;
  return read_all(reader, bytes);
}

// Each puzzle's givens, or "LINE: message".
Texts outcome(std::string_view bytes) {
  Texts texts;
  for (const auto& [line, puzzle] : read(bytes)) {
    const int place = puzzle || puzzle.error().line == 0 ? line : puzzle.error().line;
    texts.push_back(puzzle ? to_text(puzzle->givens) : concat(place, ": ", puzzle.error().message));
  }
  return texts;
}

struct Style {
  std::string blank = ".";
  std::string between;
  std::string before;
  std::string after = "\n";
};

Texts rows_of(std::string_view puzzle, const Style& style = {}) {
  Texts rows;
  for (std::size_t start = 0; start < puzzle.size(); start += kSide) {
    Texts cells;
    for (const char c : puzzle.substr(start, kSide))
      cells.push_back(c == '.' ? style.blank : concat(c));
    rows.push_back(concat(style.before, join(cells, style.between), style.after));
  }
  return rows;
}

std::string grid_of(std::string_view puzzle, const Style& style = {}) {
  return join(rows_of(puzzle, style), "");
}

std::string with(std::string text, std::size_t at, std::size_t count, std::string_view other) {
  return text.replace(at, count, other);
}

TEST(SudokuReader, ReadsAGridHoweverItIsTypedOrSaved) {
  const std::vector<Style> styles = {
      {},
      {.blank = "0", .between = " ", .after = "\r\n"},
      {.blank = "x", .after = "\r"},
      {.blank = "_", .between = " "},
      {.blank = "*", .between = " "},
      {.blank = "-"},
      {.blank = "\u00B7", .between = "\u00A0"},
      {.blank = "", .between = ","},
      {.blank = "", .between = "\t"},
      {.blank = "0", .between = "; ", .after = ";\n"},
      {.blank = "", .between = "\",\"", .before = "\"", .after = "\"\n"},
      {.blank = "0", .between = ",", .before = ",", .after = ",,\n"},
      {.blank = " ", .between = " | ", .before = "| ", .after = " |\n"},
      {.blank = "0", .between = ", ", .before = "[", .after = "],\n"},
      {.between = " ", .before = "> \u2502", .after = "\u2502\n\n"},
      {.after = "  # a row\n"},
  };
  for (const Style& style : styles) {
    for (const char* puzzle : {kClassic, kHollow}) {
      for (const char* title : {"", "Sudoku no. 12\n\n", "\uC2A4\uB3C4\uCFE0\n", "01.03.2024\n"}) {
        const std::string file = title + grid_of(puzzle, style);
        EXPECT_EQ(outcome(file), Texts{puzzle}) << file;
      }
    }
  }
}

TEST(SudokuReader, ReadsALineHoweverItIsDressed) {
  const std::string puzzle = kClassic;
  for (const std::string& line : {
           concat("  ", puzzle, "  # Friday"),
           concat("17;\"", puzzle, "\";1.2"),
           concat(R"({"puzzle":")", puzzle, R"(","rating":1.2})"),
           concat(std::string(kCellCount, '1'), ',', puzzle),
           concat(puzzle, ' ', std::string(100'000, 'a')),
           concat(join(Texts(30, "\u6570"), ""), ',', puzzle),
           concat("Monday:", puzzle, "|easy"),
           concat("[code]", puzzle, "[/code]"),
           concat("Try https://example.org/sudoku/#puzzle=", puzzle, " today"),
           with(puzzle, 5, 3, "\u2026"),
           with(puzzle, 0, 1, "\uFF15"),
           grid_of(puzzle, {.blank = "-", .after = ""}),
           grid_of(puzzle, {.after = " "}),
           grid_of(puzzle, {.blank = "0", .after = "/"}),
           grid_of(puzzle, {.blank = "0", .between = ",", .before = "[", .after = "],"}),
           grid_of(puzzle, {.blank = "", .between = ",", .before = ",", .after = ""}).substr(1),
       }) {
    EXPECT_EQ(outcome(line), Texts{puzzle}) << line;
  }
}

TEST(SudokuReader, SaysWhatIsWrongWithALineAndGoesOn) {
  const std::string puzzle = kClassic;
  const auto stray = [](std::string_view text) {
    return concat("stray '", text, "' at r2c2 (cell 11): a cell is 1-9, or . or 0 if empty");
  };
  const std::map<std::string, std::string> faults = {
      {puzzle.substr(1), "a puzzle has 81 cells, but this has 80"},
      {puzzle + "1", "a puzzle has 81 cells, but this has 82"},
      {puzzle.substr(1) + " 1", "a puzzle has 81 cells, but this has 80"},
      {concat(puzzle.substr(1), ',', puzzle), "a puzzle has 81 cells, but this has 80"},
      {puzzle.substr(0, 40), "a puzzle has 81 cells, but this has 40"},
      {with(puzzle, 10, 1, "x"), stray("x")},
      {with(puzzle, 10, 1, "O"), stray("O")},
      {with(puzzle, 10, 1, "?"), stray("?")},
      {with(puzzle, 10, 1, "#"), stray("#")},
      {with(puzzle, 10, 1, ":"), stray(":")},
      {with(puzzle, 10, 1, "\u044F"), stray("\u044F")},
      {"hello", "'hello' is not a puzzle"},
  };
  for (const auto& [line, message] : faults) {
    EXPECT_EQ(outcome(concat(puzzle, '\n', line, '\n', puzzle)),
              (Texts{puzzle, "2: " + message, puzzle}));
    EXPECT_EQ(outcome(line), Texts{"1: " + message});
  }
}

TEST(SudokuReader, NamesTheRowAtFaultAndKeepsTheNextGrid) {
  const std::string grid = grid_of(kClassic);
  EXPECT_EQ(outcome(with(grid, 31, 1, "") + grid),
            (Texts{"4: row 4 has 8 cells instead of 9", kClassic}));
  EXPECT_EQ(outcome(with(grid, 31, 0, ".") + grid),
            (Texts{"4: row 4 has 10 cells instead of 9", kClassic}));
  EXPECT_EQ(outcome(with(grid, 31, 1, "l") + grid),
            (Texts{"4: stray 'l' at r4c2 (cell 29): a cell is 1-9, or . or 0 if empty", kClassic}));
}

TEST(SudokuReader, NamesAWordInASpreadsheetsCell) {
  const std::string grid = grid_of(kClassic, {.blank = "", .between = ","});
  EXPECT_EQ(outcome("Puzzle,1,,,,,,,\n" + with(grid, 0, 1, "n/a")),
            Texts{"2: stray 'n/a' at r1c1 (cell 1): a cell is 1-9, or . or 0 if empty"});
}

TEST(SudokuReader, ReadsCellsInAnyNumberFormat) {
  for (const auto& [format, between] : {std::pair{"E+00", ","},
                                        {".00E+00", "\t"},
                                        {".00", ","},
                                        {",0", ";"},
                                        {".000000000000000000e+00", " "},
                                        {".", " "}}) {
    const Style style{
        .blank = "0", .between = concat(format, between), .after = concat(format, '\n')};
    EXPECT_EQ(outcome(grid_of(kClassic, style)), Texts{kClassic}) << format;
  }
  const std::string columns = grid_of(kClassic, {.blank = "0", .between = ".0,", .after = ".0,"});
  EXPECT_EQ(outcome(columns.substr(0, columns.size() - 1)), Texts{kClassic});

  const std::string grid = grid_of(kClassic, {.blank = "", .between = ","});
  for (const char* cell : {"5.5", "5E-01", "1E+01", "#N/A", "about 5"}) {
    EXPECT_TRUE(outcome(with(grid, 0, 1, cell)).at(0).starts_with("1: stray '")) << cell;
  }
}

TEST(SudokuReader, SaysWhenASpreadsheetHasRoundedAPuzzle) {
  EXPECT_EQ(outcome(concat("id,puzzle\n1,5.3007E+80\n2,", kClassic, ",5.34679E+80")),
            (Texts{"2: '5.3007E+80' is not a puzzle: a spreadsheet has rounded it; save the "
                   "column as text",
                   kClassic}));
}

TEST(SudokuReader, PassesOverAnnotationsBesideAGrid) {
  for (const char* puzzle : {kClassic, kHollow}) {
    for (const char* annotation :
         {"easy", "\"from Ann, 3 May\"", "\"two\nlines\"", "2024-03-01", "a"}) {
      for (int at = 0; at < kSide; ++at) {
        Texts rows = rows_of(puzzle, {.blank = "", .between = ",", .after = ",\n"});
        rows[at].insert(rows[at].size() - 1, annotation);
        EXPECT_EQ(outcome(join(rows, "")), Texts{puzzle}) << join(rows, "");
      }
    }
    EXPECT_EQ(outcome(grid_of(puzzle, {.between = " ", .after = "   <- see 12\n"})), Texts{puzzle});
  }
}

TEST(SudokuReader, PassesOverTheLabelsOfRowsAndColumns) {
  for (const auto& [header, first_label] : {std::pair{",0,1,2,3,4,5,6,7,8\n", '0'},
                                            {",1,2,3,4,5,6,7,8,9\n", 'A'},
                                            {",A,B,C,D,E,F,G,H,I\n", '1'}}) {
    std::string file = header;
    for (char label = first_label;
         const auto& row : rows_of(kHollow, {.blank = "0", .between = ","})) {
      file += concat(label++, ',', row);
    }
    EXPECT_EQ(outcome(file + file), Texts(2, kHollow)) << file;
  }
}

TEST(SudokuReader, ReadsATableWithLineEndsInItsFields) {
  const std::string full(kCellCount, '1');
  EXPECT_EQ(outcome(concat("\"the\npuzzle\",note\n", kClassic, ",\"one\n\n\"\"two\"\", 3\"\n",
                           "\"first\nsecond\",", kHollow, '\n',                       //
                           full, ",\"", grid_of(kClassic, {.between = " "}), "\"\n",  //
                           '"', grid_of(full), "\",\"", grid_of(kHollow), "\"\nhello")),
            (Texts{kClassic, kHollow, kClassic, kHollow, "37: 'hello' is not a puzzle"}));
}

TEST(SudokuReader, LosesNoPuzzleToAStrayQuote) {
  EXPECT_EQ(outcome(concat(kClassic, ",\"\n", kHollow, ",\"\n", kClassic, ",\"easy\n", kHollow)),
            (Texts{kClassic, kHollow, kClassic, kHollow}));
  EXPECT_EQ(outcome("\"Monday\n" + grid_of(kClassic)), Texts{kClassic});
}

TEST(SudokuReader, NeverCompletesAGridWithRowsOfTheNext) {
  const std::string grid = grid_of(kClassic);
  const std::string in_bands = with(with(grid, 60, 0, "\n"), 30, 0, "\n");
  for (std::size_t rows = 1; rows < kSide; ++rows) {
    for (const std::string& next : {"\n" + grid, "Grid 02\n" + grid, concat(kClassic)}) {
      EXPECT_EQ(outcome(grid.substr(0, 10 * rows) + next),
                (Texts{concat("1: a grid has 9 rows, but this has ", rows), kClassic}));
    }
  }
  EXPECT_EQ(outcome(concat(in_bands.substr(10), '\n', in_bands)),
            (Texts{"1: a grid has 9 rows, but this has 8", kClassic}));
}

TEST(SudokuReader, AcceptsABlankLineAnywhereInAGrid) {
  for (const auto& [style, blank] :
       {std::pair{Style{}, "\n"}, {Style{.blank = "0", .between = ";"}, ";;;;;;;;\n"}}) {
    for (int row = 0; row <= kSide; ++row) {
      Texts rows = rows_of(kClassic, style);
      rows.insert(rows.begin() + row, blank);
      const std::string grid = join(rows, "");
      EXPECT_EQ(outcome(concat(grid, '\n', grid, blank, grid)), Texts(3, kClassic)) << grid;
    }
  }
}

TEST(SudokuReader, AsksRatherThanGuessWhereBlankColumnsCouldBeTheGrids) {
  const std::string file = grid_of(kHollow, {.blank = "", .between = ",", .after = ",\n"});
  EXPECT_EQ(outcome(file), Texts{"1: row 1 has 10 cells instead of 9"});
}

TEST(SudokuReader, HandsOverAPuzzleWithItsLastLine) {
  for (const std::string& text : {concat(kClassic, '\n'), grid_of(kClassic), concat("12345\n")}) {
    PuzzleReader reader;
    FoundItems<Puzzle> found;
    reader.feed(text, found);
    EXPECT_EQ(found.size(), 1) << text;
  }
}

TEST(SudokuReader, NamesTheLineOfAFaultInXml) {
  const std::string game = concat("<game data='", kClassic, "'/>\n");
  EXPECT_EQ(outcome(concat("<opensudoku>\n<!-- ", game, "-->", game, "<game data='12'/>\n<game/>",
                           game, "</opensudoku>")),
            (Texts{kClassic, "4: a puzzle has 81 cells, but this has 2",
                   "5: a game's data cannot be read: it is missing", kClassic}));
  EXPECT_EQ(outcome(concat("<opensudoku>\n<game data=/>\n<game data='53/>\n", game)),
            (Texts{"2: the XML is damaged: expected ' or \"",
                   "3: the XML is damaged: a tag is not closed", kClassic,
                   "4: the XML is damaged: it ends before </opensudoku>"}));
  EXPECT_EQ(
      outcome(concat("<opensudoku><game note='>'\n data='", kClassic, "'></game></opensudoku>")),
      Texts{kClassic});
  EXPECT_EQ(outcome("<?xml version='1.0'?><svg/>"), Texts{"1: the XML holds no OpenSudoku games"});
}

TEST(SudokuReader, RefusesXmlNestedPastTheLimit) {
  const auto nested = [](int levels, const char* open) {
    return concat("<opensudoku>", join(Texts(levels - 2, open), ""), "<game data='", kClassic,
                  "'/>", join(Texts(levels - 2, "</a>"), ""), "</opensudoku>");
  };
  const Texts refused{"1: the XML is nested deeper than the limit of 64 levels"};
  EXPECT_EQ(outcome(nested(64, "<a>")), Texts{kClassic});
  EXPECT_EQ(outcome(nested(65, "<a>")), refused);
  for (const char* open : {"<a>", "<a b='/>'>", "<a><!--</a>-->", "<a><![CDATA[</a>]]>"}) {
    EXPECT_EQ(outcome(nested(10'000, open)), refused) << open;
  }
}

TEST(SudokuReader, ReadsOpenSudokusOlderData) {
  const auto marks_read = [](int version, const char* empty, const char* given) {
    const std::string data =
        concat("version: ", version, "&#10;", empty, join(Texts(80, given), ""));
    const auto found = read(concat("<opensudoku><game data='", data, "'/></opensudoku>"));
    return to_text(found.at(0).item.value().marks.value()[cell_at(0)]);
  };
  EXPECT_EQ(marks_read(1, "0|1,3,|1|", "5|-|0|"), "13");
  EXPECT_EQ(marks_read(2, "0|5||1|", "5|0||0|"), "13");
}

Puzzle game_in_progress() {
  Puzzle puzzle{.givens = *parse_board(kClassic), .marks = Marks{}};
  puzzle.entries[cell_at(2)] = to_digit(4);
  (*puzzle.marks)[cell_at(5)] = *parse_digits("28", kSide);
  return puzzle;
}

TEST(SudokuWriter, WritesWhatTheReaderReadsBack) {
  const std::vector puzzles{game_in_progress(), Puzzle{*parse_board(kHollow)}, Puzzle{}};
  for (const Format& format : formats()) {
    const std::string file = write_file(format, puzzles).value();
    const auto found = read(file);
    ASSERT_EQ(found.size(), puzzles.size()) << file;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      const Puzzle& back = found[i].item.value();
      if (format.name == "opensudoku2") {
        EXPECT_TRUE(back == puzzles[i]) << file;
      } else if (format.name == "pencilmarks") {
        EXPECT_EQ(format.write(back).value(), format.write(puzzles[i]).value());
      } else {
        EXPECT_TRUE(back == Puzzle{puzzles[i].givens}) << file;
      }
    }
  }
}

TEST(SudokuWriter, ShowsThePlayersMarksAndFillsInTheRest) {
  const std::string text = find_format("pencilmarks")->write(game_in_progress()).value();
  EXPECT_EQ(join(words(split(text, '\n')[1]), " "), "| 5 3 4 | 26 7 28 | 189 129 28 |");
}

// The sanitizers make this a search for reads out of bounds too.
TEST(SudokuReader, SurvivesDamageAndReadsAlikeInPieces) {
  Texts files{concat(":0000:x:+", kClassic, ":113 213::"), "3x3:a1_2b9b3b4a5h2b5_1z",
              grid_of(kHollow, {.blank = "", .between = ","})};
  for (const Format& format : formats()) {
    files.push_back(write_file(format, std::vector(2, game_in_progress())).value());
  }
  constexpr std::string_view kDamage = "\n\n ,|:.0159u-<>/'\"&#[]\t\xE2\x94";
  Rng rng(1);
  for (int round = 0; round < 3000; ++round) {
    std::string file = rng.pick(files);
    for (int edits = rng.below(6); edits >= 0; --edits) {
      file.replace(rng.below(static_cast<int>(file.size())), rng.below(3), rng.below(2),
                   rng.pick(kDamage));
    }
    PuzzleReader reader;
    FoundItems<Puzzle> in_pieces;
    for (std::size_t at = 0; at < file.size(); at += 7) reader.feed(file.substr(at, 7), in_pieces);
    reader.finish(in_pieces);
    ASSERT_EQ(in_pieces.size(), read(file).size()) << file;
  }
}

using SudokuSamples = testing::ReferenceTest;

TEST_F(SudokuSamples, GiveTheirPuzzles) {
  std::map<std::string, Texts> expected;
  for (const auto& row : testing::reference_table("sudoku/samples/expected.tsv")) {
    expected[row[0]].push_back(row[1]);
  }
  ASSERT_GE(expected.size(), 27);
  for (const auto& [name, puzzles] : expected) {
    EXPECT_EQ(outcome(testing::reference_file("sudoku/samples/" + name)), puzzles) << name;
  }
}

TEST_F(SudokuSamples, GiveTheirGamesInProgress) {
  const auto rows = testing::reference_table("sudoku/samples/expected-state.tsv");
  ASSERT_GE(rows.size(), 4);
  for (const auto& row : rows) {
    const Puzzle puzzle =
        read(testing::reference_file("sudoku/samples/" + row[0])).at(0).item.value();
    Texts marks;
    for (const Cell cell : kCells) marks.push_back(to_text(puzzle.marks.value()[cell]));
    EXPECT_EQ(to_text(puzzle.digits()), row[1]) << row[0];
    EXPECT_EQ(join(marks, ","), row[2]) << row[0];
  }
}

}  // namespace
}  // namespace quadrille::sudoku::formats_test
