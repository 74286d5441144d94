#include "omok/solve/prover.h"

#include <algorithm>
#include <deque>
#include <functional>

#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr std::uint8_t kEver = 255;
constexpr int kLongestProof = 120;
constexpr int kSlackMoves = 8;  // The search may have overlooked fours that only delay the end.
// What may be spent on choosing the longest defence to show; any defence makes a correct line.
constexpr std::int64_t kLineNodes = 2000;

}  // namespace

// One depth-first proof. In both `attack` and `defend`, `moves` is what the attacker has left.
//
// A crowded board holds many threats that have nothing to do with each other, and trying every set
// of them takes for ever. So an attempt may limit its jumps: attacks that are not on a line with
// the one before.
class Prover::Attempt {
 public:
  Attempt(Prover& prover, Position& position, AttackingMoves attacking_moves, Budget& budget)
      : entries_(prover.entries_),
        position_(position),
        arsenal_(attacking_moves),
        caller_budget_(budget),
        budget_(budget) {}

  void follow(const TranspositionTable& search_table, Point first, std::uint64_t number) {
    salt_ += number;
    search_table_ = &search_table;
    level().killer = first;
  }

  void limit_jumps(int jumps) { jumps_ = jumps; }
  // Whether `deepen` has shown that no other attempt could do better.
  [[nodiscard]] bool was_exhaustive() const { return !refused_jump_; }

  std::optional<Proof> deepen(bool attacker_first, int least_moves, int most_moves) {
    most_moves = std::min(most_moves, kLongestProof);
    for (int moves = least_moves; moves <= most_moves; ++moves) {
      const ProofStatus status = attacker_first ? attack(moves) : defend(moves);
      caller_budget_ = budget_;
      if (status == ProofStatus::kProven) return trace(attacker_first, moves);
      if (status != ProofStatus::kNotYet || budget_.exhausted()) break;
    }
    return std::nullopt;
  }

 private:
  struct Level {
    Candidates moves;
    Point killer = kNowhere;  // The move that last succeeded at this ply.
  };

  Level& level() {
    while (levels_.size() <= ply_) levels_.emplace_back();
    return levels_[ply_];
  }

  // What `judge` says once `move`, or a pass, has been made.
  ProofStatus after(Point move, ProofStatus (Attempt::*judge)(int), int moves) {
    if (!budget_.spend()) return ProofStatus::kNotYet;
    move == kNowhere ? position_.pass() : position_.play(move);
    ++ply_;
    const ProofStatus status = (this->*judge)(moves);
    --ply_;
    position_.undo();
    return status;
  }

  ProofStatus succeed_with(Point move) {
    level().killer = move;
    return ProofStatus::kProven;
  }

  ProofStatus attack(int moves) {
    const Color us = position_.to_move();
    Candidates& scratch = level().moves;
    if (const auto five = find_threat(position_, us, Threat::kFive, scratch))
      return succeed_with(*five);
    if (moves < 2) return ProofStatus::kNotYet;
    if (!position_.has_threat(opponent(us), Threat::kFive)) {
      if (const auto four = find_threat(position_, us, Threat::kWinningFour, scratch))
        return succeed_with(*four);
      if (moves < 3 && !has_fouls(position_.rule(), opponent(us))) return ProofStatus::kNotYet;
    }

    const std::uint64_t key = position_.key() + salt_;
    Entry& slot = entries_[key % entries_.size()];
    Entry entry = slot.key == key ? slot : Entry{.key = key};
    if (entry.wins_in != 0 && entry.wins_in <= moves) return succeed_with(entry.move);
    if (entry.fails_in >= moves && entry.failed_jumps >= jumps_) {
      refused_jump_ = refused_jump_ || entry.failed_jumps != kEver;
      if (entry.fails_in != kEver) return ProofStatus::kNotYet;
      return entry.failed_jumps == kEver ? ProofStatus::kNever : ProofStatus::kNeedsJumps;
    }

    const ProofStatus status = try_attacks(moves);
    if (status == ProofStatus::kProven) {
      entry.wins_in = static_cast<std::uint8_t>(moves);
      entry.move = level().killer;
    } else if (!budget_.exhausted()) {
      entry.fails_in = static_cast<std::uint8_t>(status == ProofStatus::kNotYet ? moves : kEver);
      entry.failed_jumps =
          static_cast<std::uint8_t>(status == ProofStatus::kNever ? kEver : jumps_);
    }
    slot = entry;
    return status;
  }

  ProofStatus try_attacks(int moves) {
    const Color us = position_.to_move();
    Candidates& attacks = level().moves;
    list_attacks(attacks);
    ProofStatus status = ProofStatus::kNever;
    const bool counts_jumps =
        jumps_ != kEver && ply_ >= 2 && !position_.has_threat(opponent(us), Threat::kFive);
    for (const Candidate& move : attacks) {
      const int cost = counts_jumps && !are_aligned(move.point, position_.played(2)) ? 1 : 0;
      if (cost > jumps_) {
        refused_jump_ = true;
        status = std::min(status, ProofStatus::kNeedsJumps);
        continue;
      }
      if (!position_.allows(us, move.point)) continue;
      jumps_ -= cost;
      const ProofStatus result = after(move.point, &Attempt::defend, moves - 1);
      jumps_ += cost;
      if (result == ProofStatus::kProven) return succeed_with(move.point);
      status = std::min(status, result);
    }
    return status;
  }

  void list_attacks(Candidates& out) {
    const Color us = position_.to_move();
    if (position_.has_threat(opponent(us), Threat::kFive)) {
      list_blocks(position_, out);
      return;
    }
    out.clear();
    const Point advice = advised_move();
    if (advice != kNowhere) {
      out.push_back({.point = advice});
      return;
    }
    position_.collect_threats(
        us, arsenal_ == AttackingMoves::kFours ? Threat::kFour : Threat::kFour | Threat::kThree,
        out);
    order(out);
  }

  Point advised_move() {
    if (search_table_ == nullptr) return kNowhere;
    if (ply_ == 0) return level().killer;
    const Memo memo = search_table_->find(position_.key(), 0);
    return memo.is_floor() && is_win(memo.score) && position_.board().is_empty(memo.move)
               ? memo.move
               : kNowhere;
  }

  void order(Candidates& moves) {
    position_.tables().evaluator.rate(position_, moves);
    const Point killer = level().killer;
    std::ranges::sort(moves, std::greater{}, [&](Candidate move) {
      return std::pair(move.point == killer ? kInfinity : move.appeal, move.point);
    });
  }

  ProofStatus defend(int moves) {
    if (const auto refuted = list_replies(moves)) return *refuted;
    for (const Candidate& reply : level().moves) {
      if (!position_.allows(position_.to_move(), reply.point)) continue;
      const ProofStatus status = after(reply.point, &Attempt::attack, moves);
      if (status == ProofStatus::kProven) continue;
      level().killer = reply.point;
      return status;
    }
    return ProofStatus::kProven;
  }

  // Lists every reply that could hold, or says why the attack has already failed.
  std::optional<ProofStatus> list_replies(int moves) {
    const Color us = position_.to_move();
    Candidates& replies = level().moves;
    if (position_.has_threat(us, Threat::kFive)) return ProofStatus::kNever;
    if (position_.has_threat(opponent(us), Threat::kFive)) {
      list_blocks(position_, replies);
      return std::nullopt;
    }
    if (arsenal_ == AttackingMoves::kFours ||
        find_threat(position_, us, Threat::kWinningFour, replies)) {
      return ProofStatus::kNever;
    }
    if (moves < 2) return ProofStatus::kNotYet;
    if (!list_defences(position_, replies, true)) {
      if (search_table_ == nullptr && !position_.has_threat(opponent(us), Threat::kWinningFour)) {
        return ProofStatus::kNever;
      }
      // If even a pass holds, there was no threat. Otherwise any point at all may be the defence.
      const ProofStatus passed = after(kNowhere, &Attempt::attack, moves);
      if (passed != ProofStatus::kProven) return passed;
      list_empty_points(position_, replies);
    }
    order(replies);
    return std::nullopt;
  }

  // Retraces a win that has just been proven, which the table makes cheap.
  std::optional<Proof> trace(bool attacker_first, int moves) {
    Proof proof{.moves = moves};
    const std::int64_t proof_nodes = budget_.spent();
    for (bool attacking = attacker_first;; attacking = !attacking, ++ply_) {
      budget_ = Budget::nodes(attacking ? proof_nodes + kLineNodes : kLineNodes);
      if (attacking && attack(moves--) != ProofStatus::kProven) break;
      const Point move = attacking ? level().killer : longest_defence(moves);
      if (move == kNowhere) break;
      proof.line.push_back(move);
      if (has(position_.threat_at(position_.to_move(), move), Threat::kFive)) {
        position_.pass();
        break;
      }
      position_.play(move);
    }
    for (std::size_t i = 0; i < proof.line.size(); ++i) position_.undo();
    return proof;
  }

  Point longest_defence(int moves) {
    const Color us = position_.to_move();
    Candidates& replies = level().moves;
    const auto is_legal = [&](Candidate reply) { return position_.allows(us, reply.point); };
    list_moves(position_, replies);
    if (std::ranges::none_of(replies, is_legal)) list_empty_points(position_, replies);
    std::erase_if(replies, std::not_fn(is_legal));
    order(replies);
    for (const Candidate& reply : replies) {
      if (moves > 1 && after(reply.point, &Attempt::attack, moves - 1) != ProofStatus::kProven)
        return reply.point;
    }
    return replies.empty() ? kNowhere : replies.front().point;
  }

  std::vector<Entry>& entries_;
  Position& position_;
  AttackingMoves arsenal_;
  Budget& caller_budget_;
  Budget budget_;  // A copy, because retracing goes on when the time for proving is up.
  const TranspositionTable* search_table_ = nullptr;
  // A failure holds only for the same attacking moves and advice, so each has its own keys.
  std::uint64_t salt_ = std::to_underlying(arsenal_);
  std::deque<Level> levels_;  // Not a vector: it grows while outer levels are in use.
  std::size_t ply_ = 0;
  int jumps_ = kEver;
  bool refused_jump_ = false;
};

Prover::Prover(std::size_t table_bytes)
    : entries_(std::max<std::size_t>(table_bytes / sizeof(Entry), 1)) {}

void Prover::clear() {
  std::ranges::fill(entries_, Entry{});
  confirmations_ = 0;
}

std::optional<Proof> Prover::find(Position& position, AttackingMoves attacking_moves,
                                  bool attacker_first, int most_moves, Budget& budget) {
  std::optional<Proof> shortest;
  for (const int jumps : {0, 1, 2, 3, int{kEver}}) {
    Attempt attempt(*this, position, attacking_moves, budget);
    attempt.limit_jumps(jumps);
    if (auto proof =
            attempt.deepen(attacker_first, 1, shortest ? shortest->moves - 1 : most_moves)) {
      shortest = std::move(proof);
    }
    if (attempt.was_exhaustive() || budget.exhausted()) break;
  }
  return shortest;
}

std::optional<Proof> Prover::find_win(Position& position, AttackingMoves attacking_moves,
                                      int most_moves, Budget& budget) {
  return find(position, attacking_moves, true, most_moves, budget);
}

std::optional<Proof> Prover::find_loss(Position& position, AttackingMoves attacking_moves,
                                       int most_moves, Budget& budget) {
  return find(position, attacking_moves, false, most_moves, budget);
}

std::optional<Proof> Prover::confirm_win(Position& position, const TranspositionTable& search_table,
                                         Point first, int most_moves, Budget& budget) {
  Attempt attempt(*this, position, AttackingMoves::kThrees, budget);
  attempt.follow(search_table, first, ++confirmations_);
  return attempt.deepen(true, std::min(most_moves, kLongestProof), most_moves + kSlackMoves);
}

}  // namespace quadrille::omok
