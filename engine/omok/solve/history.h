#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "omok/solve/margins.h"
#include "omok/solve/position.h"

namespace quadrille::omok {

// Which moves have refuted others lately, so that they are tried early elsewhere.
class History {
 public:
  // `failed` were tried before `best` and were not good enough.
  void reward(const Position& position, Point best, std::span<const Candidate> failed, int depth) {
    const int bonus = std::min(kBonusPerPly * depth / kPly, kMaxBonus);
    nudge(merit_[position.to_move()][best], bonus);
    for (const Candidate& move : failed) nudge(merit_[position.to_move()][move.point], -bonus);
    counters_[position.to_move()][position.played(1)] = best;
  }

  [[nodiscard]] int appeal(const Position& position, Point point, const Margins& margins) const {
    const bool counters = counters_[position.to_move()][position.played(1)] == point;
    return (merit_[position.to_move()][point] * margins.history_limit / kMaxMerit) +
           (counters ? margins.counter_appeal : 0);
  }

 private:
  static constexpr int kMaxMerit = 8192;
  static constexpr int kBonusPerPly = 100;
  static constexpr int kMaxBonus = 1200;

  // The nearer a merit is to its limit, the less it grows.
  static void nudge(std::int16_t& merit, int bonus) {
    merit = static_cast<std::int16_t>(merit + bonus - (merit * std::abs(bonus) / kMaxMerit));
  }

  ByColor<ByPoint<std::int16_t>> merit_{};
  ByColor<ByPoint<Point>> counters_{};
};

}  // namespace quadrille::omok
