#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "omok/solve/patterns.h"
#include "omok/solve/score.h"
#include "omok/solve/weights.h"

namespace quadrille::omok {

class Position;

struct Candidate {
  Point point;
  int appeal = 0;  // Log-probability of being the best move, up to a constant, in units of Score.
};
using Candidates = std::vector<Candidate>;

// Judges by the shapes on each point, with one weight for each pair of them. The position reports
// each change of a point's shapes to `update`. It is weaker than the network, but needs no file.
class Evaluator {
 public:
  using Lanes = std::array<std::int16_t, weights::kLanes>;
  using Tally = ByColor<Lanes>;

  explicit Evaluator(Rule rule);

  void update(Tally& tally, Color color, Cross before, Cross after) const {
    const Lanes lost = worth_[color][std::to_underlying(before)];
    const Lanes gained = worth_[color][std::to_underlying(after)];
    for (std::size_t lane = 0; lane < weights::kLanes; ++lane) {
      tally[color][lane] =
          static_cast<std::int16_t>(tally[color][lane] + gained[lane] - lost[lane]);
    }
  }

  // For a position in which neither side has a four.
  [[nodiscard]] Score score(const Position& position) const;
  void rate(const Position& position, Candidates& moves) const;

 private:
  // One weight set, summed ahead for every case.
  struct Side {
    explicit Side(const weights::Set& set);

    std::vector<Lanes> worth;
    // By lane first, as a move list reads only two of them.
    std::array<std::vector<std::int16_t>, weights::kLanes> move_order_weight;
    std::array<std::vector<std::int16_t>, weights::kLanes> nearness;
    std::vector<int> initiative;
  };

  ByColor<std::shared_ptr<const Side>> sides_;  // One and the same where the rules are symmetric.
  ByColor<const Lanes*> worth_{};
};

[[nodiscard]] weights::Tempo tempo_of(const Position& position);

}  // namespace quadrille::omok
