#include "sudoku/generate/drills.h"

#include <vector>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/hint.h"
#include "sudoku/generate/disguise.h"
#include "sudoku/generate/example.h"
#include "sudoku/generate/generator.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {
namespace {

// A look for a technique costs more the later the coach tries it, and so is charged by its place.
constexpr std::int64_t kDrillNodes = 30'000;
constexpr std::int64_t kNodesPerPuzzle = 150;
constexpr int kGapsToFill = 3;

bool works_without_notes(Technique technique) {
  return technique <= Technique::kNakedSingle ||
         (technique >= Technique::kDirectPointing && technique <= Technique::kDirectHiddenTriple);
}

DrillStart start_at(const Position& position, Technique technique) {
  const Position unmarked(position.board());
  Step earlier;
  for (const Candidate candidate : unmarked.candidates(kCells, kDigits)) {
    if (!position.at(candidate.cell).contains(candidate.digit)) earlier.remove.push_back(candidate);
  }
  const bool needs_notes =
      !works_without_notes(technique) || instances(technique, unmarked).empty();
  if (!needs_notes) return {position.board(), {}};
  Move lead{ResetNotes{}};
  lead.append_range(move_for(earlier));
  return {position.board(), lead};
}

// Stands for whatever a player has found meanwhile: it is true, and changes little.
void remove_a_false_candidate(Position& position, const Board& solution, Rng& rng) {
  std::vector<Candidate> wrong = position.candidates(kCells, kDigits);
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
DrillStart nearly_full_grid(Rng& rng) {
  Board board = random_solution(rng);
  CellSet free = kCells;
  for (int gap = 0; gap < kGapsToFill; ++gap) {
    const Cell cell = rng.pick(std::vector(free.begin(), free.end()));
    board[cell] = Digit::kNone;
    free -= peers_of(cell) | cell;
  }
  return {board, {}};
}

DrillStart cell_to_note(Rng& rng) {
  while (true) {
    const Position position(easy_puzzle(rng));
    const CellSet cells = position.cells_with(2) | position.cells_with(3);
    if (cells.empty()) continue;
    const Cell cell = rng.pick(std::vector(cells.begin(), cells.end()));
    return {position.board(), {CellEdit{Action::kColor, {cell}, {to_digit(3)}}}};
  }
}

}  // namespace

DrillStart make_drill(Subject subject, Rng& rng) {
  if (const auto* technique = std::get_if<Technique>(&subject)) {
    return start_at(position_needing(*technique, rng), *technique);
  }
  return subject == Subject(Basics::kRules) ? nearly_full_grid(rng) : cell_to_note(rng);
}

std::optional<DrillStart> drill_from(Subject subject, const State& state, Rng& rng) {
  const auto* technique = std::get_if<Technique>(&subject);
  const SolveResult result = solve(state.givens);
  if (technique == nullptr || result.solutions != Solutions::kUnique) return std::nullopt;
  const Position position = Disguise::any(rng)(sound_position(state, result.solution));
  if (instances(*technique, position).empty()) return std::nullopt;
  return start_at(position, *technique);
}

}  // namespace quadrille::sudoku
