#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/budget.h"
#include "core/rng.h"

namespace quadrille {
namespace {

// 49.7 is the 99.9th percentile of chi-squared with 23 degrees of freedom.
TEST(Rng, ShufflesIntoEveryOrderEquallyOften) {
  constexpr int kEach = 2000;
  std::map<std::array<int, 4>, int> counts;
  for (int stream = 0; stream < 24 * kEach; ++stream) {
    std::array items{0, 1, 2, 3};
    Rng(7, stream).shuffle(items);
    ++counts[items];
  }
  ASSERT_EQ(counts.size(), 24U);
  double chi_squared = 0;
  for (const auto& [order, count] : counts) chi_squared += (count - kEach) * (count - kEach);
  EXPECT_LT(chi_squared / kEach, 49.7);
}

// Scaling 32 bits to this bound without redrawing gives a remainder of 2 a share of 1/4, not 1/3.
TEST(Rng, DrawsWithoutBiasBelowALargeBound) {
  Rng rng(1);
  int count = 0;
  for (int draw = 0; draw < 30'000; ++draw) count += rng.below(3 << 29) % 3 == 2 ? 1 : 0;
  EXPECT_NEAR(count, 10'000, 300);
}

TEST(Rng, GivesEachSeedAndStreamItsOwnNumbers) {
  std::set<std::uint64_t> firsts;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (std::uint64_t stream = 0; stream < 50; ++stream) firsts.insert(Rng(seed, stream).next());
  }
  EXPECT_EQ(firsts.size(), 2500U);
}

TEST(Budget, AllowsExactlyItsNodes) {
  Budget budget = Budget::nodes(1000);
  int allowed = 0;
  while (budget.spend()) ++allowed;
  EXPECT_EQ(allowed, 1000);
  EXPECT_TRUE(budget.exhausted());
}

TEST(Budget, EndsAtItsDeadline) {
  EXPECT_FALSE(Budget::time(std::chrono::milliseconds(0)).spend());
  EXPECT_TRUE(Budget::time(std::chrono::hours(1)).spend());
}

}  // namespace
}  // namespace quadrille
