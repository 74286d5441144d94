#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/skill.h"
#include "sudoku/coach/hint.h"
#include "sudoku/coach/skills.h"

namespace quadrille::sudoku {

// One digit that a player writes, or takes off.
struct Entry {
  enum class Kind : std::uint8_t { kPlace, kRemove, kNote };

  Kind kind{};
  Candidate candidate;

  friend constexpr auto operator<=>(Entry, Entry) = default;
};

[[nodiscard]] Move move_for(Entry entry);

// What is to be done in a drill, and the judge of it. Every instance of the technique is a way to
// solve it. The solution only tells one kind of wrong move from another.
class Exercise {
 public:
  enum class Fault : std::uint8_t {
    kClash,       // A peer has the digit.
    kWrongDigit,  // Nothing forces it, and it is not the cell's.
    kNeededNote,  // The note that was taken off is the cell's digit.
    kOtherWay,    // It is true, but this technique does not show it.
    kOtherCell,   // A note outside the colored cell.
  };
  struct Judgement {
    Ruling ruling = Ruling::kHarmless;
    std::optional<Fault> fault;
    Candidate candidate;          // The one at fault.
    std::optional<Cell> blocker;  // Of a clash.
  };

  Exercise(Subject subject, const State& start);

  // What is right, and not done yet in `now`.
  [[nodiscard]] std::vector<Entry> answers(const State& now) const;
  [[nodiscard]] Judgement judge(const State& before, const State& after) const;
  // The way to show. The lesson on notes has none.
  [[nodiscard]] std::optional<Deduction> worked_step() const;

 private:
  [[nodiscard]] std::vector<Entry> entries_between(const State& before, const State& after) const;
  [[nodiscard]] Judgement find_fault(Entry entry, const State& before) const;

  Subject subject_;
  State start_;
  Position position_;
  std::vector<std::vector<Entry>> ways_;
};

}  // namespace quadrille::sudoku
