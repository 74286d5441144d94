#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/error.h"
#include "sudoku/generate/generator.h"
#include "sudoku/solve/ladder.h"

// Puzzles of other sizes and rules than the classic ones.
namespace quadrille::sudoku {

enum class Kind : std::uint8_t {
  kClassic,
  kDiagonal,
  kJigsaw,
  kKiller,
  kThermo,
  kArrow,
  kKropki,
  kAntiKnight
};

inline constexpr auto kKindNames = std::to_array<std::string_view>(
    {"classic", "diagonal", "jigsaw", "killer", "thermo", "arrow", "kropki", "antiknight"});

// Nothing for a design that mixes kinds, or has a rule that none of them has.
[[nodiscard]] std::optional<Kind> kind_of(const Design& design);

struct Order {
  Kind kind = Kind::kClassic;
  int side = kSide;
  Level level = Level::kMedium;
  Symmetry symmetry = Symmetry::kNone;

  [[nodiscard]] bool is_classic() const { return kind == Kind::kClassic && side == kSide; }
};

// The error lists what is offered.
[[nodiscard]] Result<void> check_offered(const Order& order);

struct GradedPuzzle {
  Setup setup;
  Board solution;
  Grading grading;
};

// For an order that is offered. The puzzle has one solution, and would have several without its
// kind's rule. A node of the budget is one grid tried.
[[nodiscard]] std::optional<GradedPuzzle> generate(const Order& order, Rng& rng,
                                                   Budget budget = Budget::unlimited());

// A full grid, unless the search for one runs long, as it does where there is none.
[[nodiscard]] std::optional<Board> random_solution(const Ruleset& rules, Rng& rng);

}  // namespace quadrille::sudoku
