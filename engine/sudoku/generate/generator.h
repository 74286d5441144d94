#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/budget.h"
#include "core/rng.h"
#include "sudoku/solve/rating.h"

namespace quadrille::sudoku {

// Of the pattern of givens: a half turn, left to right, or about the diagonal from the top left.
enum class Symmetry : std::uint8_t { kNone, kRotational, kMirror, kDiagonal };

inline constexpr std::array<std::string_view, 4> kSymmetryNames{"none", "rotational", "mirror",
                                                                "diagonal"};

struct RatedPuzzle {
  Board givens;
  Difficulty difficulty;
};

// Every puzzle has one solution. A node of the budget is one grid tried.
[[nodiscard]] std::optional<RatedPuzzle> generate(Grade grade, Symmetry symmetry, Rng& rng,
                                                  Budget budget = Budget::unlimited());

// A puzzle that the coach cannot finish without the technique, and finishes with nothing harder.
[[nodiscard]] std::optional<RatedPuzzle> generate(Technique technique, Symmetry symmetry, Rng& rng,
                                                  Budget budget = Budget::unlimited());

}  // namespace quadrille::sudoku
