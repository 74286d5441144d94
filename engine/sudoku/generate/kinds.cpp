#include "sudoku/generate/kinds.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "sudoku/generate/layouts.h"
#include "sudoku/rules/clashes.h"
#include "sudoku/rules/kinds/kinds.h"
#include "sudoku/solve/any_kind.h"
#include "sudoku/solve/general_search.h"

namespace quadrille::sudoku {
namespace {

Grade grade_for(Level level) {
  return level == Level::kBeginner ? Grade::kEasy : static_cast<Grade>(level);
}

// What a finished grid must keep to.
Design frame_for(const Order& order, Rng& rng) {
  Design design = Design::of_side(order.side);
  if (order.kind == Kind::kJigsaw) design.regions = jigsaw_regions(order.side, rng);
  if (order.kind == Kind::kDiagonal)
    design.clues = {{&rule::kRisingDiagonal}, {&rule::kFallingDiagonal}};
  if (order.kind == Kind::kAntiKnight) design.clues = {{&rule::kAntiKnight}};
  return design;
}

std::vector<Clue> clues_over(const Board& solution, const Geometry& geometry, const Order& order,
                             Rng& rng) {
  switch (order.kind) {
    case Kind::kKiller: return cages_over(solution, geometry, grade_for(order.level), rng);
    case Kind::kThermo: return thermometers_over(solution, geometry, rng);
    case Kind::kArrow: return arrows_over(solution, geometry, rng);
    case Kind::kKropki: return dots_over(solution, geometry, grade_for(order.level), rng);
    default: return {};
  }
}

// A gentle puzzle should also be quick to scan, which its steps alone do not see to.
int enough_givens(const Order& order, bool has_clues) {
  const int percent = order.level == Level::kBeginner ? 55 : order.level == Level::kEasy ? 42 : 0;
  const int spared = order.kind == Kind::kClassic ? 0 : has_clues ? 22 : 6;
  return order.side * order.side * (percent - spared) / 100;
}

// Takes away every orbit that the puzzle can spare, as far as a short search shows.
Board dig(const Ruleset& rules, const Board& solution, const std::vector<CellSet>& orbits,
          Grade grade, int enough) {
  constexpr std::array kNodesByGrade{300, 300, 400, 600, 1000};
  GeneralSearch search(rules);
  Board puzzle = solution;
  int givens = rules.geometry().cells().size();
  for (const CellSet orbit : orbits) {
    if (givens <= enough) break;
    Board thinner = puzzle;
    for (const Cell cell : orbit) thinner[cell] = Digit::kNone;
    const auto may_be_lost = [&](Cell cell) {
      Marks marks = marks_of(thinner, rules.geometry());
      marks[cell].erase(solution[cell]);
      Budget budget = Budget::nodes(kNodesByGrade[std::to_underlying(grade)] +
                                    (8 * std::ssize(rules.conditions())));
      return search.run(marks, 1, budget).count > 0 || budget.exhausted();
    };
    if (std::ranges::any_of(orbit, may_be_lost)) continue;
    puzzle = thinner;
    givens -= orbit.size();
  }
  return puzzle;
}

// Gives back digits where the steps of that grade are stuck.
Board eased(Board puzzle, Position stuck, const Board& solution, const std::vector<CellSet>& orbits,
            Grade grade) {
  while (!stuck.solved()) {
    const auto helps = [&](CellSet orbit) { return orbit.intersects(stuck.open()); };
    for (const Cell cell : *std::ranges::find_if(orbits, helps)) {
      puzzle[cell] = solution[cell];
      stuck.place({cell, solution[cell]});
    }
    climb_ladder(stuck, grade);
  }
  return puzzle;
}

// Nothing if the puzzle is too easy, or if it is too hard and digits from `orbits` make it too
// easy. One that is hard enough is rare, so they get several tries.
std::optional<Grading> fit_to_grade(Setup& setup, const Board& solution,
                                    std::vector<CellSet> orbits, Grade grade, Rng& rng) {
  constexpr int kTries = 6;
  Position stuck(setup.givens, *setup.rules);
  Grading grading = climb_ladder(stuck, grade);
  if (stuck.solved()) return grading.grade == grade ? std::optional(grading) : std::nullopt;
  for (int tried = 0; tried < kTries && !orbits.empty(); ++tried) {
    rng.shuffle(orbits);
    const Board givens = eased(setup.givens, stuck, solution, orbits, grade);
    Position position(givens, *setup.rules);
    grading = climb_ladder(position, grade);
    if (!position.solved() || grading.grade != grade) continue;
    setup.givens = givens;
    return grading;
  }
  return std::nullopt;
}

bool is_quickly_unique(const Setup& setup) {
  constexpr std::int64_t kQuickNodes = 20'000;
  return solve(setup, kQuickNodes).value_or(SolveResult{}).solutions == Solutions::kUnique;
}

// A jigsaw without its regions is a Latin square.
bool needs_its_rule(const Setup& setup) {
  Design bare = Design::of_side(setup.rules->side());
  if (!setup.rules->design().has_plain_boxes()) bare.regions = {};
  return solve(Setup(setup.givens, rules_of(std::move(bare)))).value_or(SolveResult{}).solutions ==
         Solutions::kMultiple;
}

std::optional<GradedPuzzle> attempt(const Order& order, Rng& rng) {
  const Grade grade = grade_for(order.level);
  Rules rules = rules_of(frame_for(order, rng));
  const std::optional<Board> solution = random_solution(*rules, rng);
  if (!solution) return std::nullopt;
  if (std::vector<Clue> clues = clues_over(*solution, rules->geometry(), order, rng);
      !clues.empty()) {
    Design design = rules->design();
    design.clues = std::move(clues);
    rules = rules_of(std::move(design));
  }
  if (kind_of(rules->design()) != order.kind) return std::nullopt;

  Setup setup({}, rules);
  std::vector<CellSet> orbits;
  if (order.kind != Kind::kKiller || grade < Grade::kHard) {
    orbits = shuffled_orbits(order.symmetry, rules->geometry(), rng);
    setup.givens =
        dig(*rules, *solution, orbits, grade, enough_givens(order, !rules->stated().empty()));
  } else if (!is_quickly_unique(setup)) {
    return std::nullopt;
  }
  const std::optional<Grading> grading =
      fit_to_grade(setup, *solution, std::move(orbits), grade, rng);
  if (!grading || (order.kind != Kind::kClassic && !needs_its_rule(setup))) return std::nullopt;
  return GradedPuzzle{std::move(setup), *solution, *grading};
}

}  // namespace

std::optional<Kind> kind_of(const Design& design) {
  using namespace rule;
  const auto has_only = [&](std::initializer_list<const Rule*> rules) {
    return std::ranges::all_of(
        design.clues, [&](const Clue& clue) { return std::ranges::contains(rules, clue.rule); });
  };
  if (design.is_unchecked) return std::nullopt;
  if (design.clues.empty()) return design.has_plain_boxes() ? Kind::kClassic : Kind::kJigsaw;
  if (!design.has_plain_boxes()) return std::nullopt;
  if (has_only({&kRisingDiagonal, &kFallingDiagonal})) return Kind::kDiagonal;
  if (has_only({&kCage})) return Kind::kKiller;
  if (has_only({&kThermometer})) return Kind::kThermo;
  if (has_only({&kArrow})) return Kind::kArrow;
  if (has_only({&kWhiteDot, &kBlackDot, &kNonConsecutive, &kNoBlackDot})) return Kind::kKropki;
  return has_only({&kAntiKnight}) ? std::optional(Kind::kAntiKnight) : std::nullopt;
}

Result<void> check_offered(const Order& order) {
  const bool is_classic_size = order.side == 12 || order.side == 16 ||
                               (order.side == 4 && grade_for(order.level) == Grade::kEasy);
  if (order.side == kSide || (order.side == 6 && order.kind <= Kind::kKiller) ||
      (order.kind == Kind::kClassic && is_classic_size))
    return {};
  return fail("sudoku.not_offered",
              "there is no {grade} {kind} puzzle of size {size}; there are classic in 4 (beginner "
              "and easy only), 6, 9, 12 and 16; "
              "diagonal, jigsaw and killer in 6 and 9; thermo, arrow, kropki and antiknight in 9",
              {{"grade", kLevelNames[std::to_underlying(order.level)]},
               {"kind", kKindNames[std::to_underlying(order.kind)]},
               {"size", order.side}});
}

std::optional<GradedPuzzle> generate(const Order& order, Rng& rng, Budget budget) {
  while (budget.spend()) {
    if (auto puzzle = attempt(order, rng)) return puzzle;
  }
  return std::nullopt;
}

std::optional<Board> random_solution(const Ruleset& rules, Rng& rng) {
  constexpr std::int64_t kNodes = 10'000;
  if (rules.is_classic()) return random_solution(rng);
  Budget budget = Budget::nodes(kNodes);
  const GeneralSearch::Found found =
      GeneralSearch(rules).run(marks_of({}, rules.geometry()), 1, budget, &rng);
  return found.count > 0 ? std::optional(found.first) : std::nullopt;
}

}  // namespace quadrille::sudoku
