#include "fifteen/solve/large/pace.h"

#include <algorithm>

namespace quadrille::fifteen {

int Pace::width(int moves_made) const {
  // A beam remembers four bytes for each node that it has kept. These bound its memory.
  constexpr double kWidest = 1 << 17;
  constexpr double kMostNodes = 1 << 25;
  if (expected_moves_ == 0 || !budget_.deadline()) return least_width_;

  using Seconds = std::chrono::duration<double>;
  const auto now = Budget::Clock::now();
  const auto nodes = static_cast<double>(budget_.spent() - spent_at_start_);
  const double speed = nodes / std::max(Seconds(now - start_).count(), 1e-4);
  const double affordable =
      std::min(speed * Seconds(*budget_.deadline() - now).count(), kMostNodes - nodes);
  // Always plans for some more moves, in case this solution turns out longer than expected.
  const int moves_left = std::max(expected_moves_ - moves_made, 0) + expected_moves_ / 20 + 1;
  return std::max(least_width_,
                  static_cast<int>(std::clamp(affordable / moves_left, 0.0, kWidest)));
}

}  // namespace quadrille::fifteen
