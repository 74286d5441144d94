#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.h"
#include "omok/solve/position.h"

namespace quadrille::omok {

// The search's quick look for a win by continuous fours (VCF), made at nearly every node. It tries
// only fours that build on each other, so it may miss a win; Prover misses none.
class FourChaser {
 public:
  FourChaser();

  void clear();

  // The plies to a win for the side to move, who faces no four and has no evident win.
  [[nodiscard]] std::optional<int> chase(Position& position, Budget& budget);

 private:
  struct Step {
    Candidates fours;
    Candidates blocks;
  };

  std::optional<int> extend(Position& position, Budget& budget, std::size_t made);
  std::optional<int> try_four(Position& position, Budget& budget, std::size_t made, Point four);

  std::vector<Step> steps_;
  std::vector<std::uint32_t> failures_;  // Positions that had none, by their keys.
};

}  // namespace quadrille::omok
