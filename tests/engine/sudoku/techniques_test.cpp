#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/text.h"
#include "step_checker.h"
#include "sudoku/coach/coach.h"
#include "sudoku/generate/example.h"
#include "sudoku/generate/generator.h"
#include "sudoku/solve/rating.h"
#include "sudoku/solve/solver.h"
#include "support/effort.h"
#include "support/reference.h"

namespace quadrille::sudoku {
namespace {

using enum Technique;
using SudokuTechniques = testing::ReferenceTest;

using testing::scaled;

Board board_of(const std::string& text) { return parse_board(text).value(); }

std::string fault_in(const Step& step, const Position& position) {
  return oracle::fault_in(step, position.board(), position.marks());
}

// Follows the coach to the end, with the checker's consent to each step.
void expect_sound_explanation(const Board& puzzle) {
  Position position(puzzle);
  while (const auto step = next_step(position)) {
    ASSERT_EQ(fault_in(*step, position), "") << to_text(puzzle);
    apply(*step, position);
  }
  EXPECT_EQ(to_text(position.board()), to_text(solve(puzzle).solution)) << to_text(puzzle);
}

void expect_sound_rating(const Board& puzzle) {
  for (Position position(puzzle); !position.solved();) {
    const Position before = position;
    const Steps steps = easiest_steps(before);
    ASSERT_FALSE(steps.empty()) << to_text(puzzle);
    for (const Step& step : steps) {
      ASSERT_EQ(fault_in(step, before), "") << to_text(puzzle);
      apply(step, position);
    }
  }
}

// A line of HoDoKu's regression library.
struct LibraryCase {
  std::string code;
  Position position;
  std::vector<Candidate> remove;
  std::vector<Candidate> place;
};

std::vector<Candidate> read_triples(std::string_view text) {
  std::vector<Candidate> candidates;
  for (const std::string_view triple : words(text)) {
    candidates.push_back({cell_at(triple[1] - '1', triple[2] - '1'), to_digit(triple[0] - '0')});
  }
  std::ranges::sort(candidates);
  return candidates;
}

LibraryCase read_case(std::string_view line) {
  const auto fields = split(line, ':');
  std::string grid(fields[3]);
  std::erase(grid, '+');
  Position position(board_of(grid));
  for (const Candidate removed : read_triples(fields[4])) position.remove(removed);
  return {std::string(fields[1]), position, read_triples(fields[5]), read_triples(fields[6])};
}

// What one of the library's codes is called here.
struct Counterpart {
  std::vector<Technique> techniques;
  Variant variant = Variant::kNone;  // Any, if none.
  // False where the library cuts the same logic differently: it splits what one of our steps
  // removes, or joins what several do. Then our instances together must remove it all.
  bool exact = true;
};

Counterpart in_parts(std::vector<Technique> techniques) {
  return {.techniques = std::move(techniques), .exact = false};
}

const auto& counterparts() {
  static const std::map<std::string, Counterpart, std::less<>> table{
      {"0000", {{kFullHouse}}},
      {"0002", {{kHiddenSingle}}},
      {"0003", {{kNakedSingle}}},
      {"0100", {{kPointing}}},
      {"0101", {{kClaiming}}},
      {"0110", {{kNakedPair}}},
      {"0111", {{kNakedTriple}}},
      {"0200", {{kNakedPair}}},
      {"0201", {{kNakedTriple}}},
      {"0202", {{kNakedQuad}}},
      {"0210", {{kHiddenPair}}},
      {"0211", {{kHiddenTriple}}},
      {"0212", {{kHiddenQuad}}},
      {"0300", {{kXWing}}},
      {"0301", {{kSwordfish}}},
      {"0302", {{kJellyfish}}},
      {"0310", {{kFinnedXWing}}},
      {"0311", {{kFinnedSwordfish}}},
      {"0312", {{kFinnedJellyfish}}},
      {"0320", {{kSashimiXWing}}},
      {"0321", {{kSashimiSwordfish}}},
      {"0322", {{kSashimiJellyfish}}},
      {"03111", in_parts({kFinnedSwordfish, kSashimiSwordfish})},
      {"03121", in_parts({kFinnedJellyfish, kSashimiJellyfish})},
      {"03211", in_parts({kFinnedSwordfish, kSashimiSwordfish})},
      {"03221", in_parts({kFinnedJellyfish, kSashimiJellyfish})},
      {"0400", {{kSkyscraper}}},
      {"0401", {{kTwoStringKite}}},
      {"0402", {{kEmptyRectangle}}},
      {"0402-1", {{kTurbotFish}}},
      {"0403", {{kTurbotFish, kSkyscraper, kTwoStringKite}}},
      {"0404", in_parts({kTwoStringKite, kTurbotFish})},
      {"0405", in_parts({kEmptyRectangle, kTurbotFish})},
      {"0500", {{kSimpleColoring}, Variant::kTrap}},
      {"0501", {{kSimpleColoring}, Variant::kWrap}},
      {"0502", in_parts({kMultiColoring})},
      {"0503", {{kMultiColoring}, Variant::kWrap}},
      {"0600", {{kUniqueRectangle}, Variant::kType1}},
      {"0601", {{kUniqueRectangle}, Variant::kType2}},
      {"0602", {{kUniqueRectangle}, Variant::kType3}},
      {"0603", {{kUniqueRectangle}, Variant::kType4}},
      {"0604", {{kUniqueRectangle}, Variant::kType5}},
      {"0605", {{kUniqueRectangle}, Variant::kType6}},
      {"0606", {{kHiddenRectangle}}},
      {"0610", {{kBug}, Variant::kType1}},
      {"0701", {{kXChain}}},
      {"0702", {{kXyChain}}},
      {"0703", in_parts({kXyChain})},
      {"0706", in_parts({kAic})},
      {"0707", in_parts({kAic})},
      {"0708", {{kAic}}},
      {"0709-1", in_parts({kAic})},
      {"0710-1", in_parts({kAic})},
      {"0710-2", in_parts({kAic})},
      {"0711-1", {{kAic}}},
      {"0711-2", {{kAic}}},
      {"0800", {{kXyWing}}},
      {"0801", {{kXyzWing}}},
      {"0803", {{kWWing}}},
      {"0901-1", {{kAlsXz}}},
      {"0901-2", in_parts({kAlsXz})},
  };
  return table;
}

const Counterpart* counterpart_of(std::string_view code) {
  for (const std::string_view key : {code, split(code, '-').front()}) {
    if (const auto found = counterparts().find(key); found != counterparts().end()) {
      return &found->second;
    }
  }
  return nullptr;
}

bool is_found(const LibraryCase& expected, const Counterpart& counterpart) {
  Position after_all = expected.position;
  bool exactly = false;
  for (const Technique technique : counterpart.techniques) {
    for (const Step& step : instances(technique, expected.position, Wanted::kAll)) {
      EXPECT_EQ(fault_in(step, expected.position), "") << expected.code;
      if (counterpart.variant != Variant::kNone && step.variant != counterpart.variant) continue;
      exactly = exactly || (step.remove == expected.remove && step.place == expected.place);
      apply(step, after_all);
    }
  }
  const auto remains = [&](Candidate c) { return after_all.at(c.cell).contains(c.digit); };
  return counterpart.exact ? exactly : std::ranges::none_of(expected.remove, remains);
}

TEST_F(SudokuTechniques, FindEveryCaseOfHoDoKusLibraryThatTheyKnow) {
  int known = 0;
  for (const std::string& line : testing::reference_lines("sudoku/data/techniques.txt")) {
    if (!line.starts_with(':')) continue;
    const LibraryCase expected = read_case(line);
    const Counterpart* counterpart = counterpart_of(expected.code);
    if (counterpart == nullptr) continue;
    ++known;
    EXPECT_EQ(is_found(expected, *counterpart), !expected.code.ends_with("-x")) << line;
  }
  EXPECT_EQ(known, 906);
}

TEST_F(SudokuTechniques, AreSoundOnTheRatedPuzzles) {
  const auto rows = testing::reference_table("sudoku/data/rated.tsv");
  for (std::size_t row = 0; row < rows.size(); row += scaled(20, 1)) {
    expect_sound_explanation(board_of(rows[row][0]));
    expect_sound_rating(board_of(rows[row][0]));
  }
}

TEST_F(SudokuTechniques, ExplainTheHardestPuzzlesWithoutAGuess) {
  const auto lines = testing::reference_lines("sudoku/data/hardest1106.txt");
  for (std::size_t line = 0; line < lines.size(); line += scaled(400, 15)) {
    expect_sound_explanation(board_of(lines[line]));
  }
}

TEST_F(SudokuTechniques, RateAsSukakuExplainerDoes) {
  const auto rows = testing::reference_table("sudoku/data/rated.tsv");
  int compared = 0;
  int close = 0;
  for (std::size_t row = 0; row < rows.size() && std::stod(rows[row][1]) < 8; row += 3) {
    const double published = std::stod(rows[row][1]);
    const double ours = rate(board_of(rows[row][0])).rating.value();
    if (published < 4.0) {
      EXPECT_DOUBLE_EQ(ours, published) << rows[row][0];
    }
    ++compared;
    close += std::abs(ours - published) < 0.25 ? 1 : 0;
  }
  EXPECT_GT(compared, 700);
  EXPECT_GE(close, compared * 97 / 100);
}

// "Loki", by mith of the Enjoy Sudoku forum, needs assumptions three deep.
TEST(SudokuSoundness, HoldsWhereOneInnerAssumptionIsNotEnough) {
  expect_sound_explanation(board_of(
      "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."));
}

TEST(SudokuSoundness, HoldsOnGeneratedPuzzles) {
  for (std::size_t number = 0; number < scaled(200, 20'000); ++number) {
    Rng rng(1, number);
    const auto grade = static_cast<Grade>(number % kGradeNames.size());
    const auto symmetry = static_cast<Symmetry>(number % kSymmetryNames.size());
    const Board puzzle = generate(grade, symmetry, rng).value().givens;
    expect_sound_explanation(puzzle);
    expect_sound_rating(puzzle);
  }
}

// An example of every lesson is also the way to show that the checker can say no.
TEST(SudokuSoundness, EveryLessonHasAnExampleThatTheCheckerRefusesOnceDamaged) {
  for (const Technique technique : lessons()) {
    if (!is_classic(technique)) continue;
    Rng rng(std::to_underlying(technique));
    const Example example = example_of(technique, rng);
    const Step& step = example.steps.back();
    const SolveResult result = solve(example.puzzle);
    ASSERT_EQ(result.solutions, Solutions::kUnique) << key_of(technique);
    ASSERT_EQ(step.technique, technique);

    Position position(example.puzzle);
    for (const Step& earlier : std::span(example.steps).first(example.steps.size() - 1)) {
      ASSERT_LT(earlier.technique, technique);
      apply(earlier, position);
    }
    EXPECT_EQ(fault_in(step, position), "");

    for (const Cell cell : position.open()) {
      Step greedy = step;
      greedy.remove.push_back({cell, result.solution[cell]});
      EXPECT_NE(fault_in(greedy, position), "") << key_of(technique) << ' ' << to_text(cell);
    }
    EXPECT_NE(fault_in(step, Position(Board{})), "") << key_of(technique);
  }
}

}  // namespace
}  // namespace quadrille::sudoku
