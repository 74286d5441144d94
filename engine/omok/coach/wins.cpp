#include "omok/coach/wins.h"

namespace quadrille::omok {
namespace {

constexpr std::int64_t kNodesPerQuestion = 20'000;

}  // namespace

std::optional<Proof> Wins::by_fours(Position& position) {
  return ask(&Prover::find_win, position, AttackingMoves::kFours, kMostFours);
}

std::optional<Proof> Wins::within(Position& position, int moves) {
  return ask(&Prover::find_win, position, AttackingMoves::kThrees, moves);
}

std::optional<Proof> Wins::evident(Position& position) {
  return by_fours(position).or_else([&] { return within(position, kQuickWin); });
}

std::optional<Proof> Wins::threatened(Position& position) {
  position.pass();
  std::optional<Proof> proof = evident(position);
  position.undo();
  return proof;
}

std::optional<Proof> Wins::by_move(Position& position, Point move, AttackingMoves attacking_moves,
                                   int moves) {
  if (has(position.threat_at(position.to_move(), move), Threat::kFive)) return Proof{1, {move}};
  if (moves < 2) return std::nullopt;
  position.play(move);
  std::optional<Proof> proof = ask(&Prover::find_loss, position, attacking_moves, moves - 1);
  position.undo();
  if (proof) {
    ++proof->moves;
    proof->line.insert(proof->line.begin(), move);
  }
  return proof;
}

std::optional<Proof> Wins::ask(Question question, Position& position,
                               AttackingMoves attacking_moves, int moves) {
  Budget budget = Budget::nodes(kNodesPerQuestion);
  std::optional<Proof> proof =
      (engine_->prover().*question)(position, attacking_moves, moves, budget);
  is_sure_ = is_sure_ && !budget.exhausted();
  return proof;
}

}  // namespace quadrille::omok
