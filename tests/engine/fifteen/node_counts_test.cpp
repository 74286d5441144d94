// Fingerprints of the searches. A refactoring keeps them; any other change states the new ones.

#include <gtest/gtest.h>

#include "core/rng.h"
#include "fifteen/generate/scramble.h"
#include "fifteen/solve/optimal/search.h"
#include "fifteen/solve/shortcut.h"
#include "fifteen/solve/solver.h"

namespace quadrille::fifteen {
namespace {

TEST(FifteenNodeCounts, OptimalSearch) {
  const Tables tables(Size{4, 3});
  Rng rng(1);
  Budget budget = Budget::unlimited();
  for (int i = 0; i < 10; ++i) ASSERT_TRUE(find_optimal(tables, scramble({4, 3}, rng), budget));
  EXPECT_EQ(budget.spent(), 5196);
}

TEST(FifteenNodeCounts, SearchWithoutTables) {
  Rng rng(1);
  Budget budget = Budget::unlimited();
  for (int i = 0; i < 10; ++i) {
    ASSERT_TRUE(find_way(scramble({3, 3}, rng), Board::goal({3, 3}), 31, budget));
  }
  EXPECT_EQ(budget.spent(), 21390);
}

TEST(FifteenNodeCounts, LengthOfALargeBoardsSolution) {
  Rng rng(1);
  EXPECT_EQ(std::ssize(solve(scramble({6, 6}, rng), nullptr, Budget::unlimited()).moves), 302);
}

}  // namespace
}  // namespace quadrille::fifteen
