#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "omok/rules/game.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {

// A position that the side to move wins by force.
struct Puzzle {
  Setup setup;
  int moves = 0;  // The winner's, with the five.
  AttackingMoves attacking_moves{};
};

// In rising difficulty.
[[nodiscard]] std::vector<Puzzle> puzzles();

struct PuzzleReply {
  enum class Kind : std::uint8_t { kSolved, kWins, kFails };

  Kind kind;
  std::optional<Point> reply;  // The longest defence, or the one that holds.
  std::optional<int> moves_left;
};

// Judges the move that led to `state` on its merits, not by a stored solution.
[[nodiscard]] PuzzleReply reply_in_puzzle(Engine& engine, const State& state);

}  // namespace quadrille::omok
