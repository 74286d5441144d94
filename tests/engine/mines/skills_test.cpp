#include "boards.h"
#include "mines/coach/reasons.h"
#include "mines/coach/review.h"
#include "mines/generate/graded_dealer.h"
#include "oracle.h"

namespace quadrille::mines {
namespace {

// A pattern as players draw it: # is covered, S is safe, M is a mine, F is a mine that is known
// already, and - is open. `turn` is one of the eight ways to turn or mirror it.
Grid<char> turned_diagram(std::string_view diagram, int turn) {
  const auto rows = split(diagram, '/');
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  Grid<char> signs(turn < 4 ? size : Size{size.height, size.width});
  for_each_cell(size, [&](Pos cell) {
    const int col = turn % 2 == 0 ? cell.col : size.width - 1 - cell.col;
    const int row = turn % 4 < 2 ? cell.row : size.height - 1 - cell.row;
    signs[turn < 4 ? Pos{col, row} : Pos{row, col}] = rows[cell.row][cell.col];
  });
  return signs;
}

Step step_in(const Grid<char>& signs) {
  Knowledge knowledge(signs.size(), signs.size().area());
  std::vector<Index> goals;
  for_each_cell(signs.size(), [&](Pos cell) {
    const Index index = knowledge.index_of(cell);
    if (is_digit(signs[cell])) knowledge.open(index, signs[cell] - '0');
    if (signs[cell] == '-') knowledge.mark_safe(index);
    if (signs[cell] == 'F') knowledge.mark_mine(index);
    if (signs[cell] == 'S' || signs[cell] == 'M') goals.push_back(index);
  });
  for (const Index clue : knowledge.clues()) {
    for (const Reach reach : kReaches) {
      if (const auto reason = pair_reason(knowledge, clue, reach))
        return describe(*reason, knowledge);
    }
  }
  Budget budget = Budget::unlimited();
  return describe(wider_reason(knowledge, goals, budget).value(), knowledge);
}

TEST(MineSkills, NameThePlayersDiagramsHoweverTheyAreTurned) {
  const std::vector<std::pair<std::string_view, std::string_view>> diagrams{
      {"##S/11-", "1-1"},
      {"S##M/-12-", "1-2"},
      {"SMSMS/-121-", "1-2-1"},
      {"SSMMSS/-1221-", "1-2-2-1"},
      {"##S/22-/F--", "reduction"},
      {"SMSMS/-232-/--F--", "reduction"},
      {"S##M/S14M/---M", "pair"},
      {"SSS/#1#/-1-", "hole"},
      {"MMM/#4#/-1-", "hole"},
      {"SSS/#1#/#1-", "triangle"},
      {"SSS/#1#/#2-/M--", "triangle"},
      {"S##M/-13#/--1#/---S", "corner"},
      {"M##S/-22#/--2#/---M", "corner"},
      {"-M1--/-S-S-/-1-1-/--M--", "chain"},
      {"M##S/-32S/#1##/--1-", "several"},
  };
  for (const auto& [diagram, skill] : diagrams) {
    for (int turn = 0; turn < 8; ++turn) {
      SCOPED_TRACE(concat(diagram, " turned ", turn));
      const Grid<char> signs = turned_diagram(diagram, turn);
      const Step step = step_in(signs);
      EXPECT_EQ(key_of(classify(step)), skill);
      for (const Pos cell : step.safe) EXPECT_EQ(signs[cell], 'S') << cell;
      for (const Pos cell : step.mines) EXPECT_EQ(signs[cell], 'M') << cell;
    }
  }
}

// Follows the hints to the end, and gives their skills.
std::set<Technique> skills_to_clear(const Plan& plan, Deal deal) {
  State state = Game::start({plan, deal});
  make_move(state, {Action::kOpen, deal.start}).value();
  std::set<Technique> used;
  while (Game::status(state) == Status::kPlaying) {
    const Hint hint = find_hint(state.seen).value();
    used.insert(hint.skill);
    make_move(state, hint.moves.front()).value();
  }
  EXPECT_EQ(Game::status(state), Status::kWon);
  return used;
}

TEST(MineSkills, AllTurnUpInHintsAndKeepToTheGradeOfTheBoard) {
  const Plan plan{.size = {10, 10}, .mines = 20, .mode = Mode::kNoGuess};
  std::set<Technique> all;
  for (const Logic logic : kLogics) {
    const GradedDealer dealer = GradedDealer::prepare(plan, {4, 4}, logic).value();
    for (int seed = 0; seed < 25; ++seed) {
      Rng rng(seed);
      std::set<Technique> used = skills_to_clear(plan, {{4, 4}, dealer.deal(rng).value()});
      all.insert(used.begin(), used.end());
      if (logic < Logic::kHard) used.erase(Technique::kCount);  // A counter at zero is easy.
      const Technique hardest = *used.rbegin();
      EXPECT_EQ(hardest > Technique::kChord, logic > Logic::kEasy) << seed;
      EXPECT_EQ(hardest > Technique::kTriangle, logic > Logic::kMedium) << seed;
    }
  }
  for (const Skill skill : skills()) {
    const auto is_it = [&](Technique used) { return key_of(used) == skill.key; };
    EXPECT_EQ(std::ranges::any_of(all, is_it), skill.key != "guess") << skill.key;
  }
}

TEST(MineSkills, AdviseAChordOnlyWhereTheFlagsAreSet) {
  const Hint flagged = find_hint(position_of("1F../11..", 2)).value();
  EXPECT_EQ(flagged.skill, Technique::kChord);
  EXPECT_EQ(to_text(flagged.moves.at(0)), "c1,1");
  EXPECT_EQ(find_hint(position_of("1.../11..", 2))->skill, Technique::kFull);
  EXPECT_EQ(find_hint(position_of("1./..", 1))->skill, Technique::kGuess);
}

Correction correction_of(const Position& position, Pos guess, std::optional<Pos> safe = {}) {
  Budget budget = Budget::unlimited();
  return correct_guess(position, guess, safe, budget);
}

TEST(MineSkills, NameWhatWouldHaveSavedAGuess) {
  const Position wall = position_of("121/.../...", 3);
  EXPECT_EQ(correction_of(wall, {0, 2}, Pos{1, 1}).skill, Technique::kOneTwoOne);
  EXPECT_EQ(correction_of(wall, {0, 1}).skill, Technique::kOneTwoOne);

  // Two of the three cells beside the 2 are mines, and one of the eight others.
  const Position forced = position_of("2.../..../....", 3);
  const Correction reckless = correction_of(forced, {1, 1});
  EXPECT_EQ(reckless.skill, Technique::kGuess);
  EXPECT_DOUBLE_EQ(reckless.better_guess.value().chance, 1.0 / 8);
  EXPECT_FALSE(oracle::touch(reckless.better_guess->cell, {0, 0}));
  EXPECT_FALSE(correction_of(forced, {3, 2}).skill);
}

}  // namespace
}  // namespace quadrille::mines
