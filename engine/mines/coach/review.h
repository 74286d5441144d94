#pragma once
#include <optional>
#include <span>
#include <vector>

#include "core/budget.h"
#include "mines/coach/hint.h"
#include "mines/rules/game.h"
#include "mines/rules/measures.h"

// Looking back on a game. The moves must be legal in turn.
namespace quadrille::mines {

// What a review may spend where no clock limits it.
inline constexpr std::int64_t kReviewNodes = 10 * kAdviceNodes;

struct Guess {
  int move = 0;  // From 1.
  Risk risk;
  std::optional<Pos> safe;     // The nearest cell that was certain at the time.
  std::optional<Move> better;  // Opens that cell, or first takes a flag off it.
  Correction correction;       // Empty until `correct_guesses`.

  [[nodiscard]] bool was_needless() const { return safe || risk.chance == 1; }
};

struct Review {
  std::vector<Guess> guesses;
  bool complete = true;  // False if the budget left some moves unjudged.
};

// Every move after the first opening that opened a cell which was not certainly safe.
[[nodiscard]] Review review(const Setup& setup, std::span<const Move> moves, Budget& budget);

// Gives each guess of the review of those moves its correction, as long as the budget lasts. Where
// that has a better guess, it becomes the better move.
void correct_guesses(Review& review, const Setup& setup, std::span<const Move> moves,
                     Budget& budget);

struct Performance {
  Measures board;
  int solved = 0;  // The part of the 3BV that was done.
  int left = 0;
  int right = 0;
  int chords = 0;
  int wasted = 0;  // Clicks that did nothing, and so are no moves.

  [[nodiscard]] int clicks() const { return left + right + chords + wasted; }
  [[nodiscard]] double efficiency() const { return clicks() == 0 ? 0 : 1.0 * solved / clicks(); }
};

// `end` is the dealt game after `moves`.
[[nodiscard]] Performance performance_of(const State& end, std::span<const Move> moves, int wasted);

}  // namespace quadrille::mines
