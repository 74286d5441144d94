#include "mines/rules/game.h"

#include "boards.h"
#include "mines/coach/review.h"
#include "mines/formats/reader.h"
#include "mines/formats/writer.h"
#include "support/reference.h"

namespace quadrille::mines {
namespace {

using namespace std::string_view_literals;

Result<State> after(const Setup& setup, std::string_view moves) {
  const auto texts = words(moves);
  return replay<Game>(Game::start(setup), std::vector<std::string>(texts.begin(), texts.end()));
}

std::string picture(const Setup& setup, std::string_view moves) {
  const Grid<Look> cells = Game::view(after(setup, moves).value()).cells;
  std::vector<std::string> rows(cells.size().height);
  for_each_cell(cells.size(), [&](Pos cell) { rows[cell.row] += static_cast<char>(cells[cell]); });
  return join(rows, "/");
}

Setup sample() { return setup_of({{0, 0}, layout_of("...*./...../...*./*....")}).value(); }

TEST(MineRules, OpenAnAreaAndShowNothingOfTheRest) {
  EXPECT_EQ(picture(sample(), ""), "S..../...../...../.....");
  EXPECT_EQ(picture(sample(), "o0,0"), "001../002../111../.....");
}

TEST(MineRules, KeepTheFirstOpeningSafeAfterAnUndo) {
  EXPECT_EQ(picture(sample(), "o3,0"), picture(sample(), "o0,0"));
  EXPECT_EQ(picture(sample(), "f0,0 o3,0"), picture(sample(), "o0,0"));
}

TEST(MineRules, LetFlagsButNotQuestionMarksProtectACell) {
  EXPECT_EQ(picture(sample(), "f2,0 q2,1 o0,0"), "00F../002../111../.....");
  EXPECT_EQ(code_of(after(sample(), "o0,0 f3,0 o3,0")), "mines.flagged");
  EXPECT_EQ(picture(sample(), "f4,0 q4,0 f4,1 f4,1"), "S...?/...../...../.....");
  EXPECT_EQ(Game::view(*after(sample(), "f4,0 f4,1 f4,2 f4,3")).summary.counter, -1);
}

TEST(MineRules, ChordOnlyWithTheRightCountOfFlags) {
  EXPECT_EQ(code_of(after(sample(), "o0,0 c2,0")), "mines.no_chord");
  EXPECT_EQ(code_of(after(sample(), "o0,0 f3,0 f3,1 c2,0")), "mines.no_chord");
  EXPECT_EQ(picture(sample(), "o0,0 f3,0 c2,0"), "001F./0022./111../.....");
}

TEST(MineRules, ShowTheHitTheOtherMinesAndTheWrongFlagsAfterALoss) {
  EXPECT_EQ(picture(sample(), "o0,0 f0,3 f3,1 c2,0"), "001X./002W./111*./F....");
}

TEST(MineRules, AreWonByOpeningEverySafeCell) {
  const auto setup = setup_of({{0, 0}, layout_of("..*/...")}).value();
  EXPECT_EQ(Game::status(*after(setup, "o0,0")), Status::kPlaying);
  EXPECT_EQ(Game::status(*after(setup, "o0,0 o2,1")), Status::kWon);
  EXPECT_EQ(picture(setup, "o0,0 o2,1"), "01F/011");
}

TEST(MineRules, TakeFlagsButNoOpeningBeforeTheDeal) {
  const auto setup = parse_setup("3x2/1 no-guess opening").value();
  EXPECT_EQ(picture(setup, "f1,1"), ".../.F.");
  EXPECT_EQ(code_of(after(setup, "o0,0")), "mines.not_dealt");
}

TEST(MineRules, FloodTheLargestBoard) {
  Layout layout({256, 256});
  layout.set_mine({255, 255});
  EXPECT_EQ(Game::status(*after(*setup_of({{0, 0}, layout}), "o0,0")), Status::kWon);
}

TEST(MineSetup, NamesWhatIsWrongWithIt) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"1x9/1 classic safe", "mines.bad_size"},
      {"257x9/1 classic safe", "mines.bad_size"},
      {"9x9/0 classic safe", "mines.bad_count"},
      {"9x9/81 classic safe", "mines.bad_count"},
      {"9x9 classic safe", "mines.bad_setup"},
      {"2x2/1 classic safe 2,0 1", "mines.off_board"},
      {"2x2/1 classic safe 0,0 11", "mines.bad_bitmap"},
      {"2x2/1 classic safe 0,0 3", "mines.wrong_count"},
      {"2x2/1 classic safe 0,0 8", "mines.start_on_mine"},
  };
  for (const auto& [text, code] : cases) EXPECT_EQ(code_of(parse_setup(text)), code) << text;
}

std::vector<Move> moves_of(std::string_view text) {
  std::vector<Move> moves;
  for (const std::string_view move : words(text))
    moves.push_back(*Game::parse_move(Game::start(sample()), move));
  return moves;
}

TEST(MineReview, TellsAForcedGuessFromANeedlessOne) {
  const auto setup = setup_of({{0, 0}, layout_of("...*./.*.../....*/*....")}).value();
  Budget budget = Budget::unlimited();
  const Review found = review(setup, moves_of("o0,0 o1,0 f4,0 o4,3"), budget);
  ASSERT_EQ(found.guesses.size(), 2U);
  EXPECT_FALSE(found.guesses[0].was_needless());
  EXPECT_DOUBLE_EQ(found.guesses[0].risk.chance, 1.0 / 3);
  EXPECT_EQ(found.guesses[1].move, 4);
  EXPECT_EQ(found.guesses[1].safe, (Pos{2, 1}));
}

// The review keeps its knowledge from move to move, and must agree with a fresh look at each.
TEST(MineReview, AgreesWithTheOddsBeforeEveryMove) {
  int needless = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Rng rng(seed);
    const auto setup = *setup_of({{0, 0}, *generate({.size = {9, 9}, .mines = 14}, {0, 0}, rng)});
    State state = Game::start(setup);
    std::vector<Move> moves;
    std::vector<std::pair<int, bool>> expected;
    Budget budget = Budget::unlimited();
    while (Game::status(state) == Status::kPlaying) {
      const Pos cell = setup.plan.size.pos_of(rng.below(81));
      if (state.seen.is_open(cell) || setup.deal->layout.is_mine(cell)) continue;
      moves.push_back({Action::kOpen, cell});
      const Odds odds = find_odds(state.seen, budget).value();
      if (state.opened > 0 && odds.chances[cell] > 0)
        expected.emplace_back(moves.size(), !safe_cells(state.seen, odds).empty());
      ASSERT_TRUE(make_move(state, moves.back()));
    }
    std::vector<std::pair<int, bool>> found;
    for (const Guess& guess : review(setup, moves, budget).guesses) {
      found.emplace_back(guess.move, guess.was_needless());
      needless += guess.was_needless();
    }
    ASSERT_EQ(found, expected) << format_setup(setup);
  }
  EXPECT_GT(needless, 0);
}

TEST(MineMeasures, CountOnlyTheSolvedPartOfALostGame) {
  const std::string_view moves = "o0,0 f3,0 c2,0 o3,2";
  const Performance performance = performance_of(*after(sample(), moves), moves_of(moves), 1);
  EXPECT_EQ(performance.board.bbbv, 9);
  EXPECT_EQ(performance.solved, 2);
  EXPECT_DOUBLE_EQ(performance.efficiency(), 2.0 / 5);
}

// Byte by byte, as a slow pipe would give it.
FoundItems<Document> read_file(std::string_view bytes) {
  FileReader reader;
  FoundItems<Document> found;
  for (const char byte : bytes) reader.feed({&byte, 1}, found);
  reader.finish(found);
  return found;
}

std::string written(std::string_view bytes, Format format) {
  std::string files;
  for (const auto& [line, item] : read_file(bytes)) {
    files += item ? write_file(*item, format).value() : item.error().code;
  }
  return files;
}

TEST(MineFiles, ReadAGridHoweverItWasSaved) {
  const std::string clean = "*..\n..*\n";
  for (const std::string& saved : std::vector<std::string>{
           "*..\r\n..*", "\xEF\xBB\xBF*..\r..*\r", "\n\n*..\n\n..*\n\n", "* . .\n. . *\n",
           "*;.;.\n;;\n.;.;*\n", "*21\n12*\n", "My board 2\n*..\n..*\n", "3X2X2\n*..\n..*\n"}) {
    EXPECT_EQ(written(saved, Format::kGrid), clean) << saved;
  }
}

TEST(MineFiles, ReadPositionsInEitherCaseAndOneAfterAnother) {
  EXPECT_EQ(written("3X2X2\r\n\r\n1fh\r\n1?.\r\n2x2x1\nHH\nH1", Format::kMine),
            "3x2x2\n1FH\n1HH\n2x2x1\nHH\nH1\n");
  EXPECT_EQ(written("# start 0,0, 3BV 2\n..*\n...\n# next\n*.\n..", Format::kMine),
            "3x2x1\n01H\n01H\n2x2x1\nHH\nHH\n");
}

TEST(MineFiles, WriteMbfAsItIsSpecified) {
  const std::string_view mbf = "\3\2\0\2\0\0\2\1"sv;
  EXPECT_EQ(written("*..\n..*\n", Format::kMbf), mbf);
  EXPECT_EQ(written(mbf, Format::kGrid), "*..\n..*\n");
}

TEST(MineFiles, NameTheCauseOfABadFile) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"*..\n..\n...", "mines.ragged_row"},
      {"*..\n.x.\n", "mines.bad_character"},
      {"*..\nxxx\n...", "mines.bad_character"},
      {"3x3x2\nHHH\nHHH\n", "mines.missing_rows"},
      {"2x2x4\nHH\nHH\n", "mines.bad_count"},
      {"2x2x2\n*.\n..\n", "mines.wrong_count"},
      {"1H\nHH\n", "mines.no_mine_count"},
      {"3x2x4\n4HH\nHHH\n", "mines.impossible_number"},
      {"# start 5,5\n*.\n..", "mines.off_board"},
      {"Dear diary", "mines.unknown_format"},
      {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv, "mines.unknown_format"},
      {"\11\11\0\3\0\0\2"sv, "mines.cut_off"},
      {"\3\2\0\2\1\1\1\1"sv, "mines.repeated_mine"},
      {"\3\2\0\1\3\0"sv, "mines.off_board"},
      {"Width: 2\nHeight: 2\nMines: 1\nBoard:\n*0\n", "mines.cut_off"},
  };
  for (const auto& [file, code] : cases) EXPECT_EQ(written(file, Format::kMine), code) << file;
  EXPECT_EQ(read_file("*..\n\n..\n").at(0).item.error().line, 3);
  EXPECT_EQ(code_of(read_file("2x2x1\nHH\nHH\nHH\n").at(1).item), "mines.extra_rows");
}

TEST(MineReplays, TurnTheMouseIntoMoves) {
  const Replay replay = std::get<Replay>(*read_file(R"(WIDTH: 5
Height: 4
Mines: 3
Board:
000*0
00000
000*0
*0000
Events:
-0.2 rc (50 5)
-0.1 rr (50 5)
0.0 lc (20 20)
0.1 lr 1 1 (5 5)
0.2 lc (5 5)
0.3 lr (-3 5)
0.4 lr (5 5)
0.5 rc (35 5)
0.6 lc (35 5)
0.7 rr (35 5)
0.8 lr (70 5)
)")
                                              .at(0)
                                              .item);
  std::vector<std::string> moves;
  moves.reserve(replay.moves.size());
  for (const Move& move : replay.moves) moves.push_back(to_text(move));
  EXPECT_EQ(join(moves, " "), "f3,0 o0,0 c2,0");
  EXPECT_EQ(replay.times, (std::vector<std::int64_t>{0, 0, 600}));
  EXPECT_EQ(replay.wasted, 1);
}

using MineSamples = testing::ReferenceTest;

TEST_F(MineSamples, ReadAsTheirMakersReadThem) {
  for (const auto& row : testing::reference_table("mines/samples/expected.tsv")) {
    SCOPED_TRACE(row[0]);
    const Document document =
        read_file(testing::reference_file("mines/samples/" + row[0])).at(0).item.value();
    const Position position = position_in(document);
    EXPECT_EQ(concat(position.size().width, ' ', position.size().height, ' ', position.mines),
              concat(row[1], ' ', row[2], ' ', row[3]));
    EXPECT_EQ(layout_in(document) ? concat(measure(*layout_in(document)).bbbv) : "-", row[4]);
    if (row[5] == "-") continue;
    const auto& replay = std::get<Replay>(document);
    EXPECT_EQ(Game::status(replay.end), Status::kWon);
    EXPECT_NEAR(replay.times.back(), 1000 * std::stod(row[5]), 0.5);
  }
}

TEST_F(MineSamples, CountClicksAsTheRankingSitesDo) {
  const auto found = read_file(testing::reference_file("mines/samples/beginner.avf"));
  const auto& replay = std::get<Replay>(*found.at(0).item);
  const Performance performance = performance_of(replay.end, replay.moves, replay.wasted);
  EXPECT_EQ(performance.clicks(), 20);
  EXPECT_DOUBLE_EQ(performance.efficiency(), 1.4);
}

// A cut may fall after the last event, where only names and checksums are lost.
TEST_F(MineSamples, CutAnywhereGiveAnErrorOrTheWholeGame) {
  for (const auto& row : testing::reference_table("mines/samples/expected.tsv")) {
    if (row[5] == "-") continue;
    const std::string file = testing::reference_file("mines/samples/" + row[0]);
    for (std::size_t length = 1; length < file.size(); length += 1 + (length / 50)) {
      FileReader reader;
      const Result<Document> cut = read_all(reader, file.substr(0, length)).at(0).item;
      ASSERT_TRUE(!cut || Game::status(std::get<Replay>(*cut).end) == Status::kWon)
          << row[0] << length;
      ASSERT_TRUE(cut || length < 24 || cut.error().code == "mines.cut_off")
          << row[0] << " at " << length << ": " << cut.error().message;
    }
  }
}

}  // namespace
}  // namespace quadrille::mines
