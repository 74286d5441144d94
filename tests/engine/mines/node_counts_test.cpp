// A fingerprint of the search. A refactoring keeps it; any other change states the new one.

#include <gtest/gtest.h>

#include "boards.h"
#include "core/rng.h"
#include "mines/solve/odds.h"

namespace quadrille::mines {
namespace {

TEST(MinesNodeCounts, Odds) {
  Rng rng(1);
  Budget budget = Budget::unlimited();
  for (int i = 0; i < 20; ++i) {
    ASSERT_TRUE(find_odds(scattered_position({16, 16}, 50, 0.3, rng), budget));
  }
  EXPECT_EQ(budget.spent(), 14632);
}

}  // namespace
}  // namespace quadrille::mines
