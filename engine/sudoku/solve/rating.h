#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "sudoku/rules/grid.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

enum class Grade : std::uint8_t { kEasy, kMedium, kHard, kExpert, kMaster };

inline constexpr std::array<std::string_view, 5> kGradeNames{"easy", "medium", "hard", "expert",
                                                             "master"};

[[nodiscard]] constexpr std::string_view key_of(Grade grade) {
  return kGradeNames[std::to_underlying(grade)];
}

[[nodiscard]] Grade grade_of(Rating rating);

// A puzzle is as hard as its hardest step, when the easiest step is always taken.
struct Difficulty {
  Rating rating;
  Technique hardest = Technique::kFullHouse;

  [[nodiscard]] Grade grade() const { return grade_of(rating); }
  // Nested chains are rated by a rule of our own that only approaches the scale's.
  [[nodiscard]] bool is_estimate() const { return hardest == Technique::kNestedForcingChain; }
};

// Only the few puzzles that need nested chains take long. kQuick goes by the first of those.
enum class Effort : std::uint8_t { kFull, kQuick };

// These take a classic puzzle with one solution.
[[nodiscard]] Difficulty rate(const Board& puzzle, Effort effort = Effort::kFull);
// Gives up as soon as the puzzle proves harder than `grade`.
[[nodiscard]] std::optional<Difficulty> rate_up_to(const Board& puzzle, Grade grade);

// What the rating does next: one step, or all the singles of one kind.
[[nodiscard]] Steps easiest_steps(const Position& position, Grade limit = Grade::kMaster);

}  // namespace quadrille::sudoku
