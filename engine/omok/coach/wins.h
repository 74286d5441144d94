#pragma once

#include <optional>

#include "omok/solve/engine.h"

namespace quadrille::omok {

// The prover's answers that drills rest on. They are exact while `is_sure`.
class Wins {
 public:
  static constexpr int kMostFours = 12;  // The moves of a win by fours, with the five.
  static constexpr int kQuickWin = 3;    // A fork, an open four and the five.

  explicit Wins(Engine& engine) : engine_(&engine) {}

  // For the side to move.
  [[nodiscard]] std::optional<Proof> by_fours(Position& position);
  [[nodiscard]] std::optional<Proof> within(Position& position, int moves);
  // Either by fours or by a fork: what a defence must leave no room for.
  [[nodiscard]] std::optional<Proof> evident(Position& position);
  // The evident win that the opponent would have after a pass.
  [[nodiscard]] std::optional<Proof> threatened(Position& position);
  // The win that begins with `move`, in up to `moves`.
  [[nodiscard]] std::optional<Proof> by_move(Position& position, Point move,
                                             AttackingMoves attacking_moves, int moves);

  [[nodiscard]] bool is_sure() const { return is_sure_; }

 private:
  using Question = std::optional<Proof> (Prover::*)(Position&, AttackingMoves, int, Budget&);

  std::optional<Proof> ask(Question question, Position& position, AttackingMoves attacking_moves,
                           int moves);

  Engine* engine_;
  bool is_sure_ = true;
};

}  // namespace quadrille::omok
