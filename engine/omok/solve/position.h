#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "omok/rules/board.h"
#include "omok/solve/evaluator.h"
#include "omok/solve/patterns.h"

namespace quadrille::omok {

// Stands for "no move". It lies in the wall, so it is never empty and far from every real point.
inline constexpr Point kNowhere{};

// The flanks of the point `offset - kReach` steps from the middle of 21 Stones.
[[nodiscard]] constexpr Flanks flanks_in(std::uint64_t surroundings, int offset) {
  const auto stones = static_cast<unsigned>(surroundings >> (2 * offset));
  return {.before = stones & kFlankMask, .after = (stones >> (kFlankBits + 2)) & kFlankMask};
}

// Everything that is computed once for a rule set.
struct RuleTables {
  explicit RuleTables(Rule rule) : patterns(rule), evaluator(rule) {}

  Patterns patterns;
  Evaluator evaluator;
};

// A board as the search sees it: for every empty point, what each color would make there. A move
// changes only the points on its four lines, and `undo` puts back what it noted of them.
class Position {
 public:
  Position(const RuleTables& tables, const Board& board, Color to_move);

  void play(Point point);
  void pass();
  void undo();

  [[nodiscard]] const RuleTables& tables() const { return *tables_; }
  [[nodiscard]] Rule rule() const { return tables_->patterns.rule(); }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Color to_move() const { return to_move_; }
  [[nodiscard]] std::uint64_t key() const { return now().key; }
  [[nodiscard]] std::uint64_t key_after(Point point) const;
  [[nodiscard]] const Evaluator::Tally& tally() const { return now().tally; }
  // The move made `plies_ago`, from 1; kNowhere for a pass or before the first.
  [[nodiscard]] Point played(std::size_t plies_ago) const {
    return plies_ago <= ply_ ? history_[ply_ + 1 - plies_ago].move : kNowhere;
  }

  [[nodiscard]] Cross cross(Color color, Point point) const { return crosses_[point][color]; }
  [[nodiscard]] Threat threat_at(Color color, Point point) const { return threats_[color][point]; }
  // All that `color` threatens at any point.
  [[nodiscard]] Threat threats(Color color) const { return now().threats[color]; }
  [[nodiscard]] bool has_threat(Color color, Threat any_of) const {
    return has(threats(color), any_of);
  }
  [[nodiscard]] Flanks flanks(Point point, unsigned line) const;
  // The 21 Stones of a line that have `point` in their middle, from the lowest bits up.
  [[nodiscard]] std::uint64_t surroundings(Point point, unsigned line) const;

  [[nodiscard]] bool allows(Color color, Point point) const {
    return !has(threat_at(color, point), Threat::kSuspect) ||
           !foul_at(board_, rule(), color, point);
  }

  // These append, in reading order.
  void collect_threats(Color color, Threat any_of, Candidates& out) const;
  void collect_nearby(Candidates& out) const;

 private:
  struct Change {
    Point point;
    ByColor<Threat> threats;
    ByColor<Cross> crosses;
  };
  struct Ply {
    Point move = kNowhere;
    ByColor<Threat> threats{};
    std::uint32_t change_count = 0;
    std::uint64_t key = 0;
    Evaluator::Tally tally{};
    std::array<Change, 1 + (kDirections.size() * 2 * kReach)> changes{};
  };
  // A line's 32 Stones, two bits each, joined into a ring by the walls.
  using Ring = std::uint64_t;
  static constexpr int kMaxLines = (2 * kMaxSide) - 1;

  [[nodiscard]] const Ply& now() const { return history_[ply_]; }
  Ply& begin_ply(Point move);
  void toggle(Point point, Stone stone);
  [[nodiscard]] Threat gather_threats(Color color) const;
  template <unsigned LineIndex>
  Change* reshape_line(Point point, Change* log, Evaluator::Tally& tally);

  const RuleTables* tables_;
  Board board_;
  Color to_move_;
  std::size_t ply_ = 0;
  std::vector<Ply> history_;
  std::array<std::array<Ring, kMaxLines>, kDirections.size()> lines_{};
  ByPoint<ByColor<Cross>> crosses_{};
  ByColor<ByPoint<Threat>> threats_{};
};

}  // namespace quadrille::omok
