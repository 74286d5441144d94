#include "sudoku/rules/constraints/combinations.h"

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <numeric>

namespace quadrille::sudoku {
namespace {

// All sets of the digits up to `Largest`, by their size and sum.
template <int Largest>
class CombinationTable {
 public:
  CombinationTable() {
    std::vector<int> slots(kSetCount);
    for (std::size_t bits = 1; bits < kSetCount; ++bits) {
      slots[bits] = slots[bits & (bits - 1)] + slot_of(1, std::countr_zero(bits) + 1);
    }
    for (const int slot : slots) ++starts_[slot];
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t bits = kSetCount; bits-- > 0;) {
      sets_[--starts_[slots[bits]]] = DigitSet::from_bits(static_cast<std::uint16_t>(bits));
    }
  }

  [[nodiscard]] std::span<const DigitSet> find(int count, int sum) const {
    if (count > Largest || sum < 0 || sum >= kSumCount) return {};
    const int slot = slot_of(count, sum);
    return {sets_.begin() + starts_[slot], sets_.begin() + starts_[slot + 1]};
  }

 private:
  static constexpr std::size_t kSetCount = std::size_t{1} << Largest;
  static constexpr int kSumCount = (Largest * (Largest + 1) / 2) + 1;

  static constexpr int slot_of(int count, int sum) { return (count * kSumCount) + sum; }

  std::vector<DigitSet> sets_ = std::vector<DigitSet>(kSetCount);
  std::array<int, ((Largest + 1) * kSumCount) + 1> starts_{};
};

template <int Largest>
std::span<const DigitSet> find_in_table(int count, int sum) {
  static const CombinationTable<Largest> table;
  return table.find(count, sum);
}

// Of the combinations that `may_hold` passes, the digits in any and those in all. Eight at a time.
std::pair<DigitSet, DigitSet> digits_of_fitting(std::span<const DigitSet> combinations,
                                                std::span<const Cell> cells, const Marks& marks,
                                                DigitSet in_cells) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::Full128<std::uint16_t> tag;
  const auto* bits = reinterpret_cast<const std::uint16_t*>(combinations.data());
  const auto none = hn::Zero(tag);
  auto in_any = none;
  auto lacked_by_any = none;
  for (std::size_t first = 0; first < combinations.size(); first += hn::Lanes(tag)) {
    const auto sets = hn::LoadN(tag, bits + first, combinations.size() - first);
    auto fails = hn::Ne(hn::AndNot(hn::Set(tag, in_cells.bits()), sets), none);
    for (const Cell cell : cells)
      fails = hn::Or(fails, hn::Eq(hn::And(sets, hn::Set(tag, marks[cell].bits())), none));
    in_any = hn::Or(in_any, hn::IfThenZeroElse(fails, sets));
    lacked_by_any = hn::Or(lacked_by_any, hn::IfThenZeroElse(fails, hn::Not(sets)));
  }
  const auto united = [](auto lanes) {
    const auto halves = hn::BitCast(hn::Full128<std::uint64_t>(), lanes);
    std::uint64_t word = hn::ExtractLane(halves, 0) | hn::ExtractLane(halves, 1);
    word |= word >> 32U;
    return DigitSet::from_bits(static_cast<std::uint16_t>(word | (word >> 16U)));
  };
  return {united(in_any), in_cells - united(lacked_by_any)};
}

}  // namespace

std::span<const DigitSet> combinations_of(int count, int sum, int largest) {
  constexpr int kUsualLargest = 9;
  auto sets = largest <= kUsualLargest ? find_in_table<kUsualLargest>(count, sum)
                                       : find_in_table<kLargestSide>(count, sum);
  // They are in the order of their bits.
  while (!sets.empty() && highest_of(sets.back()) > largest) sets = sets.first(sets.size() - 1);
  return sets;
}

Pruned keep_to(std::span<const DigitSet> combinations, std::span<const Cell> cells, Marks& marks) {
  DigitSet once;
  DigitSet twice;
  for (const Cell cell : cells) {
    twice |= once & marks[cell];
    once |= marks[cell];
  }
  const auto [possible, required] = digits_of_fitting(combinations, cells, marks, once);
  if (possible.empty()) return kImpossible;
  const DigitSet with_one_place = required - twice;
  for (const Cell cell : cells) {
    const DigitSet forced = marks[cell] & with_one_place;
    if (!forced.empty() && !is_single(forced)) return kImpossible;
    marks[cell] = forced.empty() ? marks[cell] & possible : forced;
  }
  return {.required = required};
}

}  // namespace quadrille::sudoku
