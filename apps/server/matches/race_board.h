#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace quadrille::server {

// One racer's game, of whichever kind. A move that would lose it is counted and has no effect.
class RaceBoard {
 public:
  // The start of a race of `game`, one of race_games().
  [[nodiscard]] static Result<std::unique_ptr<RaceBoard>> of(std::string_view game,
                                                             std::string_view setup);
  virtual ~RaceBoard() = default;

  [[nodiscard]] virtual std::unique_ptr<RaceBoard> copy() const = 0;

  // Goes back to `cursor` and plays on. Says of each move whether it would have lost. If one is
  // illegal nothing changes, and the error numbers it from the first of `moves`.
  [[nodiscard]] virtual Result<std::vector<bool>> play(std::size_t cursor,
                                                       std::span<const std::string> moves) = 0;

  [[nodiscard]] virtual std::span<const std::string> moves() const = 0;
  [[nodiscard]] virtual bool is_solved() const = 0;
  // From 0 to 1, by what the racer can see.
  [[nodiscard]] virtual double progress() const = 0;
};

[[nodiscard]] std::span<const std::string_view> race_games();

}  // namespace quadrille::server
