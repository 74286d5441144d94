#pragma once

#include <optional>
#include <vector>

#include "sudoku/solve/rating.h"
#include "sudoku/solve/techniques/techniques.h"

// The order in which a person would try the techniques, and the grade that this gives a puzzle.
namespace quadrille::sudoku {

// The techniques that may be used: those up to `hardest`, in the order of the ladder.
struct AllowedTechniques {
  Technique hardest = Technique::kNestedForcingChain;
  bool uniqueness = true;  // False where the placed digits alone have several solutions.
};

// Easiest first, and without those that are unsound or of no use under these rules.
[[nodiscard]] std::vector<Technique> ladder_of(const Ruleset& rules,
                                               AllowedTechniques allowed = {});

// Of almost locked wings and aligned exclusions, only those of the smallest size.
[[nodiscard]] Steps instances(Technique technique, const Position& position,
                              Wanted wanted = Wanted::kEasiest);

// The grade of puzzle in which a player is likely to meet the technique first.
[[nodiscard]] Grade grade_of(Technique technique);

// For a puzzle that Sukaku Explainer's scale does not cover.
struct Grading {
  Grade grade = Grade::kEasy;
  Technique hardest = Technique::kFullHouse;
};

// Takes the easiest steps until the position is solved, or needs more than `limit` or nested
// chains.
Grading climb_ladder(Position& position, Grade limit);

// Of a position with one solution.
[[nodiscard]] Grading grade_by_steps(Position position);

}  // namespace quadrille::sudoku
