#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/skill.h"
#include "mines/coach/hint.h"

// Drills. Every flag in their positions is a proven mine.
namespace quadrille::mines {

// Every step that the fewest numbers give: one, two, several, or those and the count of mines.
// Kinds that come after that of `limit` are not tried.
[[nodiscard]] std::vector<Step> simplest_steps(const Position& position, Technique limit);

// Whether taking the step practices the technique.
[[nodiscard]] bool practices(const Step& step, Technique technique);

// The cells of the least risk, or none if some cell is certainly safe.
[[nodiscard]] std::vector<Risk> safest_guesses(const Position& position);

// What is to be done in a drill, and the judge of it. Any certain move is right, and the drill is
// solved once the cells of one step of its technique are settled.
class Exercise {
 public:
  enum class Fault : std::uint8_t {
    kMine,      // The cell is certainly a mine.
    kSafe,      // The flagged cell is certainly safe.
    kUnproven,  // It may be either.
    kRiskier,   // Another guess is safer.
    kNoChord,   // It is certain, but the drill is for a chord.
  };
  struct Judgement {
    Ruling ruling = Ruling::kHarmless;
    std::optional<Fault> fault;
    Risk risk;  // Of the cell at fault.
  };

  Exercise(Technique technique, const Position& start);

  // The ways to solve it, the smallest first. A guess has none.
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] std::vector<Move> answers(const State& now) const;
  // Only a right move is tried on the mines. The move must be legal.
  [[nodiscard]] Judgement judge(const State& before, const Move& move) const;

 private:
  [[nodiscard]] bool is_solved(const State& state) const;

  Technique technique_;
  std::vector<Step> steps_;
};

}  // namespace quadrille::mines
