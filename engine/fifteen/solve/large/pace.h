#pragma once

#include <cstdint>

#include "core/budget.h"

namespace quadrille::fifteen {

// How wide a beam may be at each move of a solution.
class Pace {
 public:
  [[nodiscard]] static Pace fixed(Budget& budget, int width) { return {budget, width, 0}; }
  // As wide as lets about `expected_moves` end by the deadline. It follows the speed that it
  // measures, so a slow phone or a busy processor gets a longer solution and not a late one.
  [[nodiscard]] static Pace until_deadline(Budget& budget, int least_width, int expected_moves) {
    return {budget, least_width, expected_moves};
  }

  [[nodiscard]] int width(int moves_made) const;
  bool spend(std::int64_t nodes) { return budget_.spend(nodes); }
  [[nodiscard]] bool exhausted() const { return budget_.exhausted(); }

 private:
  Pace(Budget& budget, int least_width, int expected_moves)
      : budget_(budget), least_width_(least_width), expected_moves_(expected_moves) {}

  Budget& budget_;
  int least_width_;
  int expected_moves_;
  std::int64_t spent_at_start_ = budget_.spent();
  Budget::Clock::time_point start_ = Budget::Clock::now();
};

}  // namespace quadrille::fifteen
