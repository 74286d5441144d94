#pragma once
#include <cstdint>
#include <vector>

#include "mines/coach/skills.h"
#include "mines/coach/step.h"
#include "mines/rules/game.h"
#include "mines/solve/odds.h"

// Advice on one position. All of it comes from what the player sees.
namespace quadrille::mines {

// What one question may spend on counting, and again on explaining: a fraction of a second.
inline constexpr std::int64_t kAdviceNodes = 2'000'000;

struct Risk {
  Pos cell;
  double chance = 0;  // Of a mine.
};

struct Recommendation {
  Pos cell;
  bool unavoidable = false;  // A 50/50 that waiting cannot resolve.
};

// The cell to open next: a certain one, else the best guess. None if only mines are covered.
[[nodiscard]] std::optional<Recommendation> recommend(const Position& position, const Odds& odds);

struct Hint {
  enum class Kind : std::uint8_t { kWrongFlag, kStep, kGuess };

  Kind kind = Kind::kStep;
  Technique skill = Technique::kGuess;
  // For a wrong flag, its proof. Otherwise the step to take now, then those that it leads up to.
  std::vector<Step> steps;
  Risk target;  // The wrong flag, or the guess.
  Risk safest;
  bool unavoidable = false;
  bool exact = true;
  std::vector<Move> moves;
  std::vector<Pos> doubtful;  // Flags that nothing proves. They are not relied on.
};

// A flag that is certainly wrong; else the next step towards a safe cell; else a mine to flag; else
// the best guess.
[[nodiscard]] Result<Hint> find_hint(const Position& position);

struct Verdict {
  enum class Kind : std::uint8_t {
    kCertain,   // The cell was provably a mine.
    kNeedless,  // It was a guess while another cell was provably safe.
    kForced,    // Nothing was certain.
  };

  Kind kind = Kind::kForced;
  Risk hit;
  Risk safest;
  bool exact = true;
  std::vector<Step> steps;  // Prove the mine, or the safe cell.
};

// Whether the loss of a move that opened the mines `hits` in `before` could have been avoided.
[[nodiscard]] Result<Verdict> judge_loss(const Position& before, std::span<const Pos> hits);

// What a guess should have been.
struct Correction {
  std::optional<Technique> skill;  // None if the guess was as good as any, or the budget ran out.
  std::optional<Risk> better_guess;
};

// For the move that opened `guess` in `before`, while `safe`, if there is one, was certain.
[[nodiscard]] Correction correct_guess(const Position& before, Pos guess, std::optional<Pos> safe,
                                       Budget& budget);

}  // namespace quadrille::mines
