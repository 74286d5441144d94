#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace quadrille {

// How much a search may still do. A budget of nodes gives the same answer on every machine, so
// generators take one; a budget of time suits a player who is waiting.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] static Budget unlimited() { return {}; }
  [[nodiscard]] static Budget nodes(std::int64_t count) { return unlimited().and_nodes(count); }
  [[nodiscard]] static Budget time(std::chrono::milliseconds span) {
    Budget budget;
    budget.deadline_ = Clock::now() + span;
    return budget;
  }
  // Ends at whichever limit comes first.
  [[nodiscard]] Budget and_nodes(std::int64_t count) const {
    Budget budget = *this;
    budget.limit_ = spent_ + count;
    return budget;
  }

  // Also ends once another thread sets `stop`, which must outlive it.
  [[nodiscard]] Budget until(const std::atomic<bool>& stop) const {
    Budget budget = *this;
    budget.stop_ = &stop;
    return budget;
  }

  // Counts work, and says whether the search may go on. The clock is read only once in
  // kNodesPerLook, so work that takes longer than a microsecond should count as several nodes.
  bool spend(std::int64_t count = 1) {
    spent_ += count;
    if (spent_ > limit_) exhausted_ = true;
    if (spent_ >= next_look_) {
      next_look_ = spent_ + kNodesPerLook;
      if ((deadline_ && Clock::now() >= *deadline_) || (stop_ != nullptr && *stop_))
        exhausted_ = true;
    }
    return !exhausted_;
  }

  [[nodiscard]] bool exhausted() const { return exhausted_; }
  [[nodiscard]] std::int64_t spent() const { return spent_; }
  [[nodiscard]] std::optional<Clock::time_point> deadline() const { return deadline_; }

 private:
  static constexpr std::int64_t kNodesPerLook = 512;

  Budget() = default;

  std::int64_t spent_ = 0;
  std::int64_t limit_ = std::numeric_limits<std::int64_t>::max();
  std::int64_t next_look_ = 0;
  std::optional<Clock::time_point> deadline_;
  const std::atomic<bool>* stop_ = nullptr;
  bool exhausted_ = false;
};

}  // namespace quadrille
