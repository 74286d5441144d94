// A white dot is a difference, and a black one a ratio. Their absence can be a rule too.

#include <cstdlib>

#include "sudoku/rules/constraints/chain.h"
#include "sudoku/rules/kinds/kinds.h"

namespace quadrille::sudoku::rule {
namespace {

bool are_in_ratio(int one, int other, int ratio) {
  return one == ratio * other || other == ratio * one;
}
bool is_dot(const Clue& clue) { return clue.rule == &kWhiteDot || clue.rule == &kBlackDot; }

void constrain_white_dot(const Clue& clue, const Surroundings& around, Constraints& out) {
  const auto holds = [&](int one, int other) { return std::abs(one - other) == clue.value_or(1); };
  add_chain(clue.cells, Relation(around.geometry.side(), holds), out);
}

void constrain_black_dot(const Clue& clue, const Surroundings& around, Constraints& out) {
  const auto holds = [&](int one, int other) { return are_in_ratio(one, other, clue.value_or(2)); };
  add_chain(clue.cells, Relation(around.geometry.side(), holds), out);
}

void constrain_non_consecutive(const Clue& /*clue*/, const Surroundings& around, Constraints& out) {
  const auto holds = [](int one, int other) { return std::abs(one - other) > 1; };
  add_unmarked_neighbors(around, is_dot, Relation(around.geometry.side(), holds), out);
}

void constrain_no_black_dot(const Clue& /*clue*/, const Surroundings& around, Constraints& out) {
  const auto holds = [](int one, int other) {
    return one != other && !are_in_ratio(one, other, 2);
  };
  add_unmarked_neighbors(around, is_dot, Relation(around.geometry.side(), holds), out);
}

}  // namespace

const Rule kWhiteDot{.key = "difference",
                     .form = Rule::Form::kPair,
                     .family = Rule::Family::kDot,
                     .constrain = constrain_white_dot};
const Rule kBlackDot{.key = "ratio",
                     .form = Rule::Form::kPair,
                     .family = Rule::Family::kDot,
                     .constrain = constrain_black_dot};
const Rule kNonConsecutive{.key = "nonconsecutive",
                           .form = Rule::Form::kSwitch,
                           .family = Rule::Family::kDot,
                           .constrain = constrain_non_consecutive};
const Rule kNoBlackDot{.key = "negative ratio",
                       .form = Rule::Form::kNegative,
                       .family = Rule::Family::kDot,
                       .constrain = constrain_no_black_dot};

}  // namespace quadrille::sudoku::rule
