#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/matches/race_board.h"
#include "server/store/served_clock.h"

namespace quadrille::server {

// One racer's play in one round. Its times count from the round's start.
class Run {
 public:
  static constexpr Millis kPenalty = 5000;

  // Keeps `from` of the moves that were sent before, and adds `moves`. A refusal changes nothing.
  [[nodiscard]] Result<void> play(const RaceBoard& start, std::size_t from,
                                  std::span<const std::string> moves, Millis now);

  // From 0 to 100, which only a solved board has.
  [[nodiscard]] int percent() const { return percent_; }
  // When that last reached a new height.
  [[nodiscard]] Millis advanced() const { return advanced_; }
  // The moves that would have lost. Taking one back does not take it off.
  [[nodiscard]] int penalties() const { return penalties_; }
  // With the penalties. None until it is solved.
  [[nodiscard]] std::optional<Millis> time() const { return time_; }

  // Those on the board, without any that would have lost.
  [[nodiscard]] std::span<const std::string> moves() const;
  [[nodiscard]] std::vector<Millis> times() const;

 private:
  struct Sent {
    Millis time = 0;
    bool loses = false;
  };

  std::unique_ptr<RaceBoard> board_;  // From the first move on.
  std::vector<Sent> sent_;
  std::size_t work_ = 0;
  int percent_ = 0;
  int best_percent_ = 0;
  int penalties_ = 0;
  Millis advanced_ = 0;
  Millis last_heard_ = 0;
  std::optional<Millis> time_;
};

}  // namespace quadrille::server
