#include "omok/coach/wins.h"

#include "omok/coach/warnings.h"

namespace quadrille::omok {
namespace {

constexpr std::int64_t kNodesPerQuestion = 20'000;

bool makes_only_closed_threes(const Position& position, Point move) {
  const Color us = position.to_move();
  return !has(position.threat_at(us, move), Threat::kThree | Threat::kFour) &&
         !lines_through(position, us, move, Shape::kClosedThree).empty() &&
         position.allows(us, move);
}

}  // namespace

std::optional<Proof> Wins::by_fours(Position& position) {
  return ask(&Prover::find_win, position, AttackingMoves::kFours, kMostFours);
}

std::optional<Proof> Wins::within(Position& position, int moves) {
  std::optional<Proof> proof = ask(&Prover::find_win, position, AttackingMoves::kThrees, moves);
  // The prover passes over a move that threatens a double four and makes no open three.
  for (const Point move : position.board().points_with(Stone::kEmpty)) {
    const int sooner = proof ? proof->moves - 1 : moves;
    if (sooner < kQuickWin) break;
    if (!makes_only_closed_threes(position, move)) continue;
    if (auto quiet = by_move(position, move, AttackingMoves::kThrees, sooner))
      proof = std::move(quiet);
  }
  return proof;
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
