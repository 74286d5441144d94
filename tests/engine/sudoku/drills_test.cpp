#include "sudoku/generate/drills.h"

#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <string>

#include "plain_chains.h"
#include "plain_patterns.h"
#include "plain_solver.h"
#include "plain_uniqueness.h"
#include "sudoku/coach/coach.h"
#include "sudoku/coach/exercise.h"
#include "support/effort.h"

namespace quadrille::sudoku {
namespace {

using Finder = std::function<void(oracle::Notes&)>;

// Easiest first.
std::vector<std::pair<std::string, Finder>> plain_techniques() {
  using namespace oracle;
  using enum Fins;
  const auto with = [](auto find, auto... settings) -> Finder {
    return std::bind_back(find, settings...);
  };
  const auto x_chains = [](Notes& notes) {
    find_short_chains(notes, "x_chain");
    find_chains(notes, {.in_units = true});
  };
  return {{"full_house", find_full_houses},
          {"hidden_single", with(find_hidden, 1)},
          {"naked_single", with(find_naked, 1)},
          {"pointing", with(find_locked, true)},
          {"claiming", with(find_locked, false)},
          {"naked_pair", with(find_naked, 2)},
          {"hidden_pair", with(find_hidden, 2)},
          {"naked_triple", with(find_naked, 3)},
          {"hidden_triple", with(find_hidden, 3)},
          {"x_wing", with(find_fish, 2, kNone)},
          {"swordfish", with(find_fish, 3, kNone)},
          {"skyscraper", with(find_short_chains, "skyscraper")},
          {"two_string_kite", with(find_short_chains, "two_string_kite")},
          {"turbot_fish", with(find_short_chains, "turbot_fish")},
          {"empty_rectangle", with(find_short_chains, "empty_rectangle")},
          {"xy_wing", with(find_wings, 2)},
          {"xyz_wing", with(find_wings, 3)},
          {"unique_rectangle", with(find_rectangles, false)},
          {"naked_quad", with(find_naked, 4)},
          {"hidden_quad", with(find_hidden, 4)},
          {"jellyfish", with(find_fish, 4, kNone)},
          {"w_wing", find_w_wings},
          {"hidden_rectangle", with(find_rectangles, true)},
          {"unique_loop", find_loops},
          {"bug", find_graves},
          {"finned_x_wing", with(find_fish, 2, kFinned)},
          {"sashimi_x_wing", with(find_fish, 2, kSashimi)},
          {"simple_coloring", with(find_colorings, false)},
          {"multi_coloring", with(find_colorings, true)},
          {"finned_swordfish", with(find_fish, 3, kFinned)},
          {"sashimi_swordfish", with(find_fish, 3, kSashimi)},
          {"finned_jellyfish", with(find_fish, 4, kFinned)},
          {"sashimi_jellyfish", with(find_fish, 4, kSashimi)},
          {"x_chain", x_chains},
          {"xy_chain", with(find_chains, ChainKind{.in_cells = true})},
          {"als_xz", find_als_xz},
          {"aic", with(find_chains, ChainKind{true, true})},
          {"nishio", with(find_contradictions, true)},
          {"cell_forcing_chain", with(find_forcing_chains, true)},
          {"house_forcing_chain", with(find_forcing_chains, false)},
          {"dynamic_forcing_chain", with(find_contradictions, false)}};
}

State state_at(const DrillStart& start) {
  const State bare = Game::start(start.setup);
  return start.lead.empty() ? bare : Game::apply(bare, start.lead).value();
}

oracle::Notes notes_in(const State& state) {
  oracle::Notes notes;
  for (const Cell cell : kCells) notes.digits[place_of(cell)] = value_of(state.digits[cell]);
  for (const int cell : oracle::each_of(notes.open())) {
    const unsigned written = state.center[cell_at(cell)].bits();
    notes.at[cell] = written != 0 ? 2 * written : 0x3FE;
    for (const int peer : oracle::each_of(oracle::kSight[cell]))
      notes.at[cell] &= ~oracle::figure(notes.digits[peer]);
  }
  return notes;
}

std::set<std::string> answers_to(const Exercise& exercise, const State& state) {
  std::set<std::string> texts;
  for (const Entry entry : exercise.answers(state)) texts.insert(to_text(move_for(entry)));
  return texts;
}

State after(const State& state, std::string_view move) {
  return Game::apply(state, parse_move(move).value()).value();
}

// Makes answers until the judge says that it is solved.
void expect_solvable(const Exercise& exercise, State state) {
  for (Ruling ruling = Ruling::kRight; ruling != Ruling::kSolved;) {
    ASSERT_EQ(ruling, Ruling::kRight);
    const State next = Game::apply(state, move_for(exercise.answers(state).at(0))).value();
    ruling = exercise.judge(std::exchange(state, next), next).ruling;
  }
}

// The first technique that concludes anything is the drill's, and its conclusions are the answers.
void expect_drill_of(const std::string& skill, const State& state) {
  const Exercise exercise(parse_subject(skill).value(), state);
  const auto solutions = oracle::PlainSolver::solutions(to_text(state.givens), 2);
  ASSERT_EQ(solutions.size(), 1);
  oracle::Notes notes = notes_in(state);
  for (const int cell : oracle::each_of(notes.open())) {
    ASSERT_TRUE(notes.places(solutions[0][cell] - '0')[cell]);
  }
  for (const auto& [name, find] : plain_techniques()) {
    find(notes);
    if (notes.concluded.empty()) continue;
    EXPECT_EQ(name, skill);
    break;
  }
  EXPECT_EQ(answers_to(exercise, state), notes.concluded);
  expect_solvable(exercise, state);
}

TEST(SudokuDrills, NeedTheirTechniqueAndAcceptExactlyItsConclusions) {
  ASSERT_EQ(plain_techniques().size(), practice_keys().size());
  for (const auto& [skill, find] : plain_techniques()) {
    for (std::size_t seed = 0; seed < testing::drills_of_each_skill() && !HasFailure(); ++seed) {
      Rng rng(seed);
      const DrillStart start = make_drill(parse_subject(skill).value(), rng);
      SCOPED_TRACE(skill + ' ' + to_text(start.setup.givens) + ' ' + to_text(start.lead));
      expect_drill_of(skill, state_at(start));
    }
  }
}

TEST(SudokuDrills, OfTheRulesAndOfNotesAskForWhatThePeersAllow) {
  for (std::size_t seed = 0; seed < testing::drills_of_each_skill(); ++seed) {
    for (const Basics basics : {Basics::kRules, Basics::kNotes}) {
      Rng rng(seed);
      const State state = state_at(make_drill(basics, rng));
      oracle::Notes notes = notes_in(state);
      const auto is_colored = [&](int cell) { return state.colors[cell_at(cell)] != Color::kNone; };
      basics == Basics::kRules ? notes.place(notes.open(), ~0U)
                               : notes.conclude(notes.where(is_colored), '~', ~0U);
      const Exercise exercise(basics, state);
      EXPECT_EQ(answers_to(exercise, state), notes.concluded);
      EXPECT_GE(notes.concluded.size(), 2);
      expect_solvable(exercise, state);
    }
  }
}

TEST(SudokuDrills, SayWhyEveryOtherMoveIsWrong) {
  using enum Exercise::Fault;
  Rng rng(1);
  const State state = state_at(make_drill(Technique::kXWing, rng));
  const Exercise exercise(Technique::kXWing, state);
  const std::string solution = oracle::PlainSolver::solutions(to_text(state.givens), 1).at(0);
  const std::set<std::string> answers = answers_to(exercise, state);
  const auto judged = [&](const std::string& move) {
    return exercise.judge(state, after(state, move));
  };
  for (const Cell cell : kCells - filled_cells(state.digits)) {
    for (const Digit digit : kDigits) {
      const auto move = [&](char sign) { return to_text(cell) + sign + to_char(digit); };
      const bool is_true = solution[place_of(cell)] == to_char(digit);
      const bool clashes = !kClassicGrid.open_candidates(state.digits)[cell].contains(digit);
      EXPECT_EQ(judged(move('=')).fault, clashes ? kClash : is_true ? kOtherWay : kWrongDigit);
      EXPECT_EQ(judged(move('^')).ruling, Ruling::kHarmless);
      if (!state.center[cell].contains(digit)) continue;
      const auto fault = answers.contains(move('-'))
                             ? std::nullopt
                             : std::optional(is_true ? kNeededNote : kOtherWay);
      EXPECT_EQ(judged(move('~')).fault, fault) << move('~');
    }
  }
}

TEST(SudokuDrills, FromAGameAreThatPositionInDisguiseWithoutItsMistakes) {
  Rng rng(2);
  const State own = state_at(make_drill(Technique::kXyWing, rng));
  const Cell cell = (kCells - filled_cells(own.digits)).front();
  const char right = oracle::PlainSolver::solutions(to_text(own.givens), 1).at(0)[place_of(cell)];
  const State spoiled = after(own, to_text(cell) + (right == '1' ? "=2*" : "=1*"));
  const State drill = state_at(drill_from(Technique::kXyWing, spoiled, rng).value());
  expect_drill_of("xy_wing", drill);
  EXPECT_NE(drill.givens, own.givens);
  EXPECT_EQ(filled_cells(drill.givens).size(), filled_cells(own.givens).size());
  EXPECT_FALSE(drill_from(Technique::kFullHouse, own, rng));
}

}  // namespace
}  // namespace quadrille::sudoku
