#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/rng.h"
#include "omok/solve/engine.h"

namespace quadrille::omok::tune {

// One side of a match. A count of nodes plays the same on any machine, however busy.
struct Contestant {
  std::shared_ptr<const network::Weights> network;
  Margins margins;
  std::int64_t nodes = 0;
};

// From words such as "network=my.network nodes=15000 razor_base=120".
[[nodiscard]] Result<Contestant> read_contestant(std::string_view text);

// The points of `first`, from 0 to 2, in two games from one even opening with the colors swapped.
[[nodiscard]] double play_pair(const Contestant& first, const Contestant& second,
                               const Setup& setup, Rng& rng);

// The share of the points, with its 95% interval, from what `play_pair` gave.
[[nodiscard]] std::string summarize(const std::vector<double>& pairs);

// Moves all margins at once, at random, and follows the pairs of games that this wins (SPSA).
[[nodiscard]] Margins tune_margins(const Contestant& start, const std::vector<Setup>& setups,
                                   int pairs, Rng& rng);
// As read_contestant takes them.
[[nodiscard]] std::string to_text(const Margins& margins);

}  // namespace quadrille::omok::tune
