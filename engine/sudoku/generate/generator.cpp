#include "sudoku/generate/generator.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "sudoku/coach/coach.h"
#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {
namespace {

// A gentle puzzle should also be quick to scan, which the rating alone does not see to.
constexpr int kEasyGivens = 36;
constexpr int kBeginnerGivens = 46;
constexpr int kFewestBeginnerGivensInAHouse = 3;
constexpr Rating kHiddenSingleInABox{12};

// Takes away every orbit that the puzzle can spare, while it has more than `enough` givens.
Board dig(const Board& solution, const std::vector<CellSet>& orbits, int enough) {
  Board puzzle = solution;
  int givens = kCellCount;
  for (const CellSet orbit : orbits) {
    if (givens <= enough) break;
    Board thinner = puzzle;
    for (const Cell cell : orbit) thinner[cell] = Digit::kNone;
    const auto is_lost = [&](Cell cell) {
      return has_solution_without(thinner, {cell, solution[cell]});
    };
    if (std::ranges::any_of(orbit, is_lost)) continue;
    puzzle = thinner;
    givens -= orbit.size();
  }
  return puzzle;
}

// Lets the coach go as far as the technique takes it, and says whether it was used.
bool advance_with(Technique technique, Position& position) {
  bool used = false;
  while (true) {
    if (technique > Technique::kNakedSingle) place_singles(position);
    const std::optional<Step> step = next_step(position, {.hardest = technique});
    if (!step) return used;
    used = used || step->technique == technique;
    apply(*step, position);
  }
}

// A hidden quad is only needed in a house without a digit: in any other, the rest of its cells are
// a naked subset that the coach sees first. So such a house is dug before all else.
std::vector<CellSet> digging_order(Technique technique, const std::vector<CellSet>& orbits,
                                   Rng& rng) {
  if (technique != Technique::kHiddenQuad) return orbits;
  const CellSet box = kClassicGrid.cells_of(house_at(HouseKind::kBox, rng.below(kSide)));
  std::vector<CellSet> order;
  const auto in_box = [&](CellSet orbit) { return orbit.intersects(box); };
  std::ranges::copy_if(orbits, std::back_inserter(order), in_box);
  std::ranges::remove_copy_if(orbits, std::back_inserter(order), in_box);
  return order;
}

// Gives back digits where the coach is stuck, until nothing harder than the technique is needed.
// That finds a rare one several times as often as starting afresh would.
std::optional<Board> fit_to(Technique technique, Symmetry symmetry, Rng& rng) {
  const Board solution = random_solution(rng);
  const std::vector<CellSet> orbits = shuffled_orbits(symmetry, kClassicGrid, rng);
  Board puzzle = dig(solution, digging_order(technique, orbits, rng), 0);
  while (true) {
    Position position(puzzle);
    const bool used = advance_with(technique, position);
    if (position.solved()) return used ? std::optional(puzzle) : std::nullopt;
    const auto helps = [&](CellSet orbit) { return orbit.intersects(position.open()); };
    for (const Cell cell : *std::ranges::find_if(orbits, helps)) puzzle[cell] = solution[cell];
  }
}

}  // namespace

Board minimal_puzzle(Technique favored, Rng& rng) {
  const Board solution = random_solution(rng);
  return dig(solution,
             digging_order(favored, shuffled_orbits(Symmetry::kNone, kClassicGrid, rng), rng), 0);
}

std::optional<RatedPuzzle> generate(Grade grade, Symmetry symmetry, Rng& rng, Budget budget) {
  while (budget.spend()) {
    const Board solution = random_solution(rng);
    const Board puzzle = dig(solution, shuffled_orbits(symmetry, kClassicGrid, rng),
                             grade == Grade::kEasy ? kEasyGivens : 0);
    const std::optional<Difficulty> difficulty = rate_up_to(puzzle, grade);
    if (difficulty && difficulty->grade() == grade) return RatedPuzzle{puzzle, *difficulty};
  }
  return std::nullopt;
}

std::optional<RatedPuzzle> generate(Level level, Symmetry symmetry, Rng& rng, Budget budget) {
  if (level != Level::kBeginner) return generate(static_cast<Grade>(level), symmetry, rng, budget);
  while (budget.spend()) {
    const Board solution = random_solution(rng);
    const Board puzzle =
        dig(solution, shuffled_orbits(symmetry, kClassicGrid, rng), kBeginnerGivens);
    const auto is_bare = [givens = filled_cells(puzzle)](House house) {
      return (givens & kClassicGrid.cells_of(house)).size() < kFewestBeginnerGivensInAHouse;
    };
    if (std::ranges::any_of(kHouses, is_bare)) continue;
    const std::optional<Difficulty> difficulty = rate_up_to(puzzle, Grade::kEasy);
    if (difficulty && difficulty->rating <= kHiddenSingleInABox) {
      return RatedPuzzle{puzzle, *difficulty};
    }
  }
  return std::nullopt;
}

std::optional<RatedPuzzle> generate(Technique technique, Symmetry symmetry, Rng& rng,
                                    Budget budget) {
  while (budget.spend()) {
    if (const auto puzzle = fit_to(technique, symmetry, rng)) {
      return RatedPuzzle{*puzzle, rate(*puzzle)};
    }
  }
  return std::nullopt;
}

}  // namespace quadrille::sudoku
