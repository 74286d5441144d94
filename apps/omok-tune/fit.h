#pragma once

#include <span>
#include <string>

#include "omok-tune/self_play.h"
#include "omok/solve/weights.h"

namespace quadrille::omok::tune {

// The mean cross-entropy on every tenth game, which the fit never sees.
struct Loss {
  double value = 0;
  double policy = 0;
};

struct Fit {
  ByColor<weights::Set> weights{};
  std::size_t positions = 0;
  Loss before;
  Loss after;
};

// Improves the rule set's present weights: the evaluation by logistic regression on how the games
// went on, and the move order by softmax regression on the moves that the search chose.
[[nodiscard]] Fit fit(Rule rule, std::span<const TrainingGame> games, int epochs);

// As the body of a C++ array.
[[nodiscard]] std::string to_source(const weights::Set& set);

}  // namespace quadrille::omok::tune
