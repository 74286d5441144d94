#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/budget.h"
#include "core/rng.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/solve/rating.h"

// Classic puzzles. kinds.h makes the others.
namespace quadrille::sudoku {

// What a player can ask for: each Grade, in its order, and the gentlest part of Easy. A rating
// never says Beginner, since the number of givens is no part of its scale.
enum class Level : std::uint8_t { kEasy, kMedium, kHard, kExpert, kMaster, kBeginner };

inline constexpr auto kLevelNames = [] {
  std::array<std::string_view, kGradeNames.size() + 1> names;
  *std::ranges::copy(kGradeNames, names.begin()).out = "beginner";
  return names;
}();

struct RatedPuzzle {
  Board givens;
  Difficulty difficulty;
};

// One that can spare no given, of any difficulty. It is dug so as to give `favored` its chance.
[[nodiscard]] Board minimal_puzzle(Technique favored, Rng& rng);

// Every puzzle has one solution. A node of the budget is one grid tried.
[[nodiscard]] std::optional<RatedPuzzle> generate(Grade grade, Symmetry symmetry, Rng& rng,
                                                  Budget budget = Budget::unlimited());
[[nodiscard]] std::optional<RatedPuzzle> generate(Level level, Symmetry symmetry, Rng& rng,
                                                  Budget budget = Budget::unlimited());

// A puzzle that the coach cannot finish without the technique, and finishes with nothing harder.
[[nodiscard]] std::optional<RatedPuzzle> generate(Technique technique, Symmetry symmetry, Rng& rng,
                                                  Budget budget = Budget::unlimited());

}  // namespace quadrille::sudoku
