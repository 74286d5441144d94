#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "sudoku/rules/game.h"
#include "sudoku/solve/solver.h"
#include "sudoku/solve/techniques/step.h"

// Help with a game in progress, and with looking back on one. The solution only tells what is a
// mistake: every step is reasoned from what the player sees.
namespace quadrille::sudoku {

struct Mistake {
  enum class Kind : std::uint8_t { kWrongEntry, kWrongNote };

  Kind kind{};
  Candidate candidate;  // The digit entered, or the true one that the center notes lack.
};

// A step and the position that it is taken in.
struct Deduction {
  Position position;
  Step step;
};

struct Solved {};

struct BeyondTechniques {};

// Solutions is the answer for givens that have none or several.
using Hint = std::variant<Deduction, Mistake, Solved, BeyondTechniques, Solutions>;

// Mistakes come first. Center notes stand for a cell's candidates where there are any, so a step
// that has been made is not offered again.
[[nodiscard]] Hint hint(const State& state, const SolveResult& of_givens);

// What there is to reason from, as if the state's mistakes had not been made.
[[nodiscard]] Position sound_position(State state, const Board& solution);

// The moves that act on a hint.
[[nodiscard]] Move move_for(const Step& step);
[[nodiscard]] Move move_for(const Mistake& mistake);

// A move worth a second look: a mistake, or else one that came after a long pause.
struct ReviewedMove {
  std::size_t move = 0;
  std::optional<Mistake> mistake;
  std::int64_t pause_ms = 0;
  std::optional<Deduction> missed;  // What there was to find instead, or sooner.
};

// `states` starts before the first move, and `times_ms` has the clock at each move.
[[nodiscard]] std::vector<ReviewedMove> review(std::span<const State> states,
                                               std::span<const std::int64_t> times_ms,
                                               const SolveResult& of_givens);

}  // namespace quadrille::sudoku
