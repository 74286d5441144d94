#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.h"
#include "omok/solve/position.h"
#include "omok/solve/transposition_table.h"

namespace quadrille::omok {

// The moves that an attacker may use.
enum class AttackingMoves : std::uint8_t {
  kFours,   // Victory by continuous fours (VCF).
  kThrees,  // And open threes: victory by continuous threats (VCT).

};

// A win against every defence.
struct Proof {
  int moves = 0;            // The winner's, with the five.
  std::vector<Point> line;  // Against a longest defence, and ending with the five.
};

// Proves forced wins. Unlike the search it guesses nothing: every reply that could hold is refuted.
class Prover {
 public:
  explicit Prover(std::size_t table_bytes);

  void clear();

  // A win for the side to move in up to `most_moves`: the shortest, unless the budget runs out.
  [[nodiscard]] std::optional<Proof> find_win(Position& position, AttackingMoves attacking_moves,
                                              int most_moves, Budget& budget);
  // The same for the side that has just moved. The line starts with the defence.
  [[nodiscard]] std::optional<Proof> find_loss(Position& position, AttackingMoves attacking_moves,
                                               int most_moves, Budget& budget);
  // Checks a win that the search believes in, by following the attacker's moves in its table.
  // Those may be quiet ones too.
  [[nodiscard]] std::optional<Proof> confirm_win(Position& position,
                                                 const TranspositionTable& search_table,
                                                 Point first, int most_moves, Budget& budget);

 private:
  enum class ProofStatus : std::uint8_t {
    kProven,
    kNotYet,      // More moves might do it.
    kNeedsJumps,  // More freedom might.
    kNever,
  };
  struct Entry {
    std::uint64_t key = 0;
    Point move = kNowhere;
    std::uint8_t wins_in = 0;  // 0 if not known to win.
    std::uint8_t fails_in = 0;
    std::uint8_t failed_jumps = 0;
  };
  class Attempt;

  std::optional<Proof> find(Position& position, AttackingMoves attacking_moves, bool attacker_first,
                            int most_moves, Budget& budget);

  std::vector<Entry> entries_;
  std::uint64_t confirmations_ = 0;
};

}  // namespace quadrille::omok
