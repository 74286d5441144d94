#include "sudoku/generate/drills.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/hint.h"
#include "sudoku/generate/disguise.h"
#include "sudoku/generate/example.h"
#include "sudoku/generate/kinds.h"
#include "sudoku/rules/kinds/kinds.h"
#include "sudoku/solve/any_kind.h"

namespace quadrille::sudoku {
namespace {

// A look for a technique costs more the later the coach tries it, and so is charged by its place.
constexpr std::int64_t kDrillNodes = 30'000;
constexpr std::int64_t kNodesPerPuzzle = 150;
constexpr int kGapsToFill = 3;
constexpr int kSmallSide = 4;
constexpr int kParityClues = 6;
constexpr std::size_t kMostRemovalsToShow = 5;

bool works_without_notes(Technique technique) {
  return technique <= Technique::kNakedSingle || technique == Technique::kLastInSum ||
         technique == Technique::kRuleOf45 ||
         (technique >= Technique::kDirectPointing && technique <= Technique::kDirectHiddenTriple);
}

DrillStart start_at(const Position& position, Technique technique,
                    const Rules& rules = classic_rules()) {
  const Setup setup(position.board(), rules);
  const Position unmarked(position.board(), *rules);
  Step earlier;
  for (const Candidate candidate : unmarked.candidates()) {
    if (!position.at(candidate.cell).contains(candidate.digit)) earlier.remove.push_back(candidate);
  }
  const bool needs_notes =
      !works_without_notes(technique) || instances(technique, unmarked).empty();
  if (!needs_notes) return {setup, {}};
  Move lead{ResetNotes{}};
  lead.append_range(move_for(earlier));
  return {setup, lead};
}

// Stands for whatever a player has found meanwhile: it is true, and changes little.
void remove_a_false_candidate(Position& position, const Board& solution, Rng& rng) {
  std::vector<Candidate> wrong = position.candidates();
  std::erase_if(wrong, [&](Candidate each) { return solution[each.cell] == each.digit; });
  position.remove(rng.pick(wrong));
}

// Goes through a puzzle until the technique is the easiest that applies.
std::optional<Position> first_need(Technique technique, const Board& puzzle, Rng& rng,
                                   Budget& budget) {
  const Board solution = solve(puzzle).solution;
  const bool is_a_single = technique <= Technique::kNakedSingle;
  Position position(puzzle);
  while (true) {
    if (!is_a_single) place_singles(position);
    if (position.solved()) return std::nullopt;
    const bool applies = !instances(technique, position).empty();
    const int cost = std::to_underlying(technique);
    if (!budget.spend(applies ? cost * cost / 2 : cost)) return std::nullopt;
    const bool looks_far = applies || is_a_single;
    const auto step =
        next_step(position, {.hardest = looks_far ? technique : Technique::kPointing});
    if (step && step->technique == technique) return position;
    if (!step && is_a_single) return std::nullopt;
    step ? apply(*step, position) : remove_a_false_candidate(position, solution, rng);
  }
}

Board easy_puzzle(Rng& rng) { return generate(Grade::kEasy, Symmetry::kNone, rng).value().givens; }

Position position_needing(Technique technique, Rng& rng) {
  Budget budget = Budget::nodes(practice_for(technique) == technique ? kDrillNodes : 0);
  while (budget.spend(kNodesPerPuzzle)) {
    const Board puzzle =
        technique <= Technique::kHiddenSingle ? easy_puzzle(rng) : minimal_puzzle(technique, rng);
    if (const auto found = first_need(technique, puzzle, rng, budget)) return *found;
  }
  return Disguise::any(rng)(example_of(technique, rng, 0).position());
}

// No two gaps see each other, so each is the last of its row, its column and its box.
DrillStart nearly_full_grid(const Rules& rules, Rng& rng) {
  Board board = random_solution(*rules, rng).value();
  CellSet free = rules->geometry().cells();
  for (int gap = 0; gap < kGapsToFill; ++gap) {
    const Cell cell = any_cell_of(free, rng);
    board[cell] = Digit::kNone;
    free -= rules->geometry().peers_of(cell) | cell;
  }
  return {{board, rules}, {}};
}

Order order_for(Subject subject) {
  using enum Technique;
  if (subject == Subject(Basics::kSmallSingle)) return {Kind::kClassic, kSmallSide, Level::kEasy};
  if (subject == Subject(Basics::kJigsawSingle)) return {Kind::kJigsaw, kSide, Level::kEasy};
  switch (const Technique technique = std::get<Technique>(subject)) {
    case kCommonPeers:
    case kLeftovers: return {Kind::kJigsaw, kSide, Level::kHard};
    case kOtherClue: return {Kind::kClassic, kSide, Level::kMedium};
    case kThermometerBounds: return {Kind::kThermo, kSide, Level::kEasy};
    case kArrowBounds: return {Kind::kArrow, kSide, Level::kEasy};
    case kDotPair: return {Kind::kKropki, kSide, Level::kEasy};
    default: return {Kind::kKiller, kSide, static_cast<Level>(grade_of(technique))};
  }
}

// No puzzle is made with any other clue, so some cells of another are marked as odd or even.
void add_parity_clues(GradedPuzzle& puzzle, Rng& rng) {
  Design design = puzzle.setup.rules->design();
  const CellSet empty = puzzle.setup.rules->geometry().cells() - filled_cells(puzzle.setup.givens);
  for (int count = 0; count < kParityClues; ++count) {
    const Cell cell = any_cell_of(empty, rng);
    design.clues.push_back(
        {value_of(puzzle.solution[cell]) % 2 == 1 ? &rule::kOdd : &rule::kEven, {cell}});
  }
  puzzle.setup.rules = rules_of(std::move(design));
}

// Goes through puzzles of the subject's kind until its technique is the easiest that applies, and
// the step to show is one that a player can make in a few taps.
DrillStart drill_of_a_kind(Subject subject, Rng& rng) {
  const Technique technique = technique_in(subject).value();
  while (true) {
    GradedPuzzle puzzle = generate(order_for(subject), rng).value();
    if (technique == Technique::kOtherClue) add_parity_clues(puzzle, rng);
    Position position(puzzle.setup.givens, *puzzle.setup.rules);
    while (const auto step = next_step(position, {.hardest = technique})) {
      if (step->technique == technique && step->remove.size() <= kMostRemovalsToShow)
        return start_at(position, technique, puzzle.setup.rules);
      apply(*step, position);
    }
  }
}

DrillStart cell_to_note(Rng& rng) {
  while (true) {
    const Position position(easy_puzzle(rng));
    const CellSet cells = position.cells_with(2) | position.cells_with(3);
    if (cells.empty()) continue;
    const Cell cell = any_cell_of(cells, rng);
    return {position.board(), {CellEdit{Action::kColor, {cell}, {to_digit(3)}}}};
  }
}

}  // namespace

DrillStart make_drill(Subject subject, Rng& rng) {
  if (subject == Subject(Basics::kRules)) return nearly_full_grid(classic_rules(), rng);
  if (subject == Subject(Basics::kSmallRules))
    return nearly_full_grid(rules_of(Design::of_side(kSmallSide)), rng);
  if (subject == Subject(Basics::kNotes)) return cell_to_note(rng);
  const auto* technique = std::get_if<Technique>(&subject);
  if (technique == nullptr || !is_classic(*technique)) return drill_of_a_kind(subject, rng);
  return start_at(position_needing(*technique, rng), *technique);
}

std::optional<DrillStart> drill_from(Subject subject, const State& state, Rng& rng) {
  constexpr std::int64_t kQuickNodes = 1'000'000;
  const auto* technique = std::get_if<Technique>(&subject);
  const SolveResult result = solve(state.setup(), kQuickNodes).value_or(SolveResult{});
  if (technique == nullptr || result.solutions != Solutions::kUnique) return std::nullopt;
  const bool is_classic = state.rules->is_classic();
  const Position own = sound_position(state, result.solution);
  const Position position = is_classic ? Disguise::any(rng)(own) : own;
  if (!std::ranges::contains(ladder_of(*state.rules), *technique) ||
      instances(*technique, position).empty())
    return std::nullopt;
  return start_at(position, *technique, is_classic ? classic_rules() : state.rules);
}

}  // namespace quadrille::sudoku
