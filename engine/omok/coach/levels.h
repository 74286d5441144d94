#pragma once

#include <cstdint>
#include <optional>

#include "core/task.h"
#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

inline constexpr int kLevelCount = 10;
// Those above it think with the network, if the engine has one.
inline constexpr int kTopLevelOfShapes = 8;

// What one call of the worker may spend, so that the player never waits long for an interruption.
inline constexpr std::int64_t kSliceNodes = 60'000;

// The computer's thinking about one move. The same position, level, seed and network always give
// the same move, however fast the machine is.
class ComputerMove final : public Task {
 public:
  // `level` is from 1 to kLevelCount, and the game goes on.
  ComputerMove(Engine& engine, const State& state, int level, std::uint64_t seed);

  void advance() override;
  [[nodiscard]] bool is_done() const override { return !search_; }
  [[nodiscard]] double progress() const override;

  // The best so far.
  [[nodiscard]] Move move() const { return move_; }

 private:
  std::optional<Search> search_;
  std::int64_t nodes_allowed_;
  std::int64_t nodes_left_ = nodes_allowed_;
  Move move_;
};

// Thinks to the end.
[[nodiscard]] Move computer_move(Engine& engine, const State& state, int level, std::uint64_t seed);

}  // namespace quadrille::omok
