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
  Attempt(Prover& prover, Position& position, Arsenal arsenal, Budget& budget)
      : entries_(prover.entries_),
        position_(position),
        arsenal_(arsenal),
        caller_budget_(budget),
        budget_(budget) {}

  void follow(const Table& guide, Point first, std::uint64_t number) {
    salt_ += number;
    guide_ = &guide;
    level().killer = first;
  }

  void limit_jumps(int jumps) { jumps_ = jumps; }
  // Whether `deepen` has shown that no other attempt could do better.
  [[nodiscard]] bool was_exhaustive() const { return !refused_jump_; }

  std::optional<Proof> deepen(bool attacker_first, int least_moves, int most_moves) {
    most_moves = std::min(most_moves, kLongestProof);
    for (int moves = least_moves; moves <= most_moves; ++moves) {
      const Verdict verdict = attacker_first ? attack(moves) : defend(moves);
      caller_budget_ = budget_;
      if (verdict == Verdict::kProven) return trace(attacker_first, moves);
      if (verdict != Verdict::kNotYet || budget_.exhausted()) break;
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
  Verdict after(Point move, Verdict (Attempt::*judge)(int), int moves) {
    if (!budget_.spend()) return Verdict::kNotYet;
    move == kNowhere ? position_.pass() : position_.play(move);
    ++ply_;
    const Verdict verdict = (this->*judge)(moves);
    --ply_;
    position_.undo();
    return verdict;
  }

  Verdict succeed_with(Point move) {
    level().killer = move;
    return Verdict::kProven;
  }

  Verdict attack(int moves) {
    const Color us = position_.to_move();
    Candidates& scratch = level().moves;
    if (const auto five = find_threat(position_, us, Threat::kFive, scratch))
      return succeed_with(*five);
    if (moves < 2) return Verdict::kNotYet;
    if (!position_.has_threat(opponent(us), Threat::kFive)) {
      if (const auto four = find_threat(position_, us, Threat::kWinningFour, scratch))
        return succeed_with(*four);
      if (moves < 3 && !has_fouls(position_.rule(), opponent(us))) return Verdict::kNotYet;
    }

    const std::uint64_t key = position_.key() + salt_;
    Entry& slot = entries_[key % entries_.size()];
    Entry entry = slot.key == key ? slot : Entry{.key = key};
    if (entry.wins_in != 0 && entry.wins_in <= moves) return succeed_with(entry.move);
    if (entry.fails_in >= moves && entry.failed_jumps >= jumps_) {
      refused_jump_ = refused_jump_ || entry.failed_jumps != kEver;
      if (entry.fails_in != kEver) return Verdict::kNotYet;
      return entry.failed_jumps == kEver ? Verdict::kNever : Verdict::kNeedsJumps;
    }

    const Verdict verdict = try_attacks(moves);
    if (verdict == Verdict::kProven) {
      entry.wins_in = static_cast<std::uint8_t>(moves);
      entry.move = level().killer;
    } else if (!budget_.exhausted()) {
      entry.fails_in = static_cast<std::uint8_t>(verdict == Verdict::kNotYet ? moves : kEver);
      entry.failed_jumps = static_cast<std::uint8_t>(verdict == Verdict::kNever ? kEver : jumps_);
    }
    slot = entry;
    return verdict;
  }

  Verdict try_attacks(int moves) {
    const Color us = position_.to_move();
    Candidates& attacks = level().moves;
    list_attacks(attacks);
    Verdict verdict = Verdict::kNever;
    const bool counts_jumps =
        jumps_ != kEver && ply_ >= 2 && !position_.has_threat(opponent(us), Threat::kFive);
    for (const Candidate& move : attacks) {
      const int cost = counts_jumps && !are_aligned(move.point, position_.played(2)) ? 1 : 0;
      if (cost > jumps_) {
        refused_jump_ = true;
        verdict = std::min(verdict, Verdict::kNeedsJumps);
        continue;
      }
      if (!position_.allows(us, move.point)) continue;
      jumps_ -= cost;
      const Verdict result = after(move.point, &Attempt::defend, moves - 1);
      jumps_ += cost;
      if (result == Verdict::kProven) return succeed_with(move.point);
      verdict = std::min(verdict, result);
    }
    return verdict;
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
        us, arsenal_ == Arsenal::kFours ? Threat::kFour : Threat::kFour | Threat::kThree, out);
    order(out);
  }

  Point advised_move() {
    if (guide_ == nullptr) return kNowhere;
    if (ply_ == 0) return level().killer;
    const Memo memo = guide_->find(position_.key(), 0);
    return memo.is_floor() && is_win(memo.score) && position_.board().is_empty(memo.move)
               ? memo.move
               : kNowhere;
  }

  void order(Candidates& moves) {
    position_.knowledge().evaluator.rate(position_, moves);
    const Point killer = level().killer;
    std::ranges::sort(moves, std::greater{}, [&](Candidate move) {
      return std::pair(move.point == killer ? kInfinity : move.appeal, move.point);
    });
  }

  Verdict defend(int moves) {
    if (const auto refuted = list_replies(moves)) return *refuted;
    for (const Candidate& reply : level().moves) {
      if (!position_.allows(position_.to_move(), reply.point)) continue;
      const Verdict verdict = after(reply.point, &Attempt::attack, moves);
      if (verdict == Verdict::kProven) continue;
      level().killer = reply.point;
      return verdict;
    }
    return Verdict::kProven;
  }

  // Lists every reply that could hold, or says why the attack has already failed.
  std::optional<Verdict> list_replies(int moves) {
    const Color us = position_.to_move();
    Candidates& replies = level().moves;
    if (position_.has_threat(us, Threat::kFive)) return Verdict::kNever;
    if (position_.has_threat(opponent(us), Threat::kFive)) {
      list_blocks(position_, replies);
      return std::nullopt;
    }
    if (arsenal_ == Arsenal::kFours || find_threat(position_, us, Threat::kWinningFour, replies)) {
      return Verdict::kNever;
    }
    if (moves < 2) return Verdict::kNotYet;
    if (!list_defences(position_, replies, true)) {
      if (guide_ == nullptr && !position_.has_threat(opponent(us), Threat::kWinningFour)) {
        return Verdict::kNever;
      }
      // If even a pass holds, there was no threat. Otherwise any point at all may be the defence.
      const Verdict passed = after(kNowhere, &Attempt::attack, moves);
      if (passed != Verdict::kProven) return passed;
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
      if (attacking && attack(moves--) != Verdict::kProven) break;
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
      if (moves > 1 && after(reply.point, &Attempt::attack, moves - 1) != Verdict::kProven)
        return reply.point;
    }
    return replies.empty() ? kNowhere : replies.front().point;
  }

  std::vector<Entry>& entries_;
  Position& position_;
  Arsenal arsenal_;
  Budget& caller_budget_;
  Budget budget_;  // A copy, because retracing goes on when the time for proving is up.
  const Table* guide_ = nullptr;
  // A failure holds only for the same arsenal and the same advice, so each has its own keys.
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

std::optional<Proof> Prover::find(Position& position, Arsenal arsenal, bool attacker_first,
                                  int most_moves, Budget& budget) {
  std::optional<Proof> shortest;
  for (const int jumps : {0, 1, 2, 3, int{kEver}}) {
    Attempt attempt(*this, position, arsenal, budget);
    attempt.limit_jumps(jumps);
    if (auto proof =
            attempt.deepen(attacker_first, 1, shortest ? shortest->moves - 1 : most_moves)) {
      shortest = std::move(proof);
    }
    if (attempt.was_exhaustive() || budget.exhausted()) break;
  }
  return shortest;
}

std::optional<Proof> Prover::find_win(Position& position, Arsenal arsenal, int most_moves,
                                      Budget& budget) {
  return find(position, arsenal, true, most_moves, budget);
}

std::optional<Proof> Prover::find_loss(Position& position, Arsenal arsenal, int most_moves,
                                       Budget& budget) {
  return find(position, arsenal, false, most_moves, budget);
}

std::optional<Proof> Prover::confirm_win(Position& position, const Table& guide, Point first,
                                         int most_moves, Budget& budget) {
  Attempt attempt(*this, position, Arsenal::kThrees, budget);
  attempt.follow(guide, first, ++confirmations_);
  return attempt.deepen(true, std::min(most_moves, kLongestProof), most_moves + kSlackMoves);
}

}  // namespace quadrille::omok
