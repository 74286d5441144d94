#include "sudoku/solve/subsets.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "sudoku/rules/classic.h"
#include "sudoku/rules/sets.h"
#include "sudoku/solve/position.h"

namespace quadrille::sudoku::solver {
namespace {

bool remove_in_house(Position& position, House house) {
  std::array<Address, kSide> open{};
  std::size_t count = 0;
  for (const Cell cell : kClassicGrid.cells_of(house)) {
    if (position.at(kAddresses[cell]).size() > 1) open[count++] = kAddresses[cell];
  }

  bool removed = false;
  std::array<DigitSet, 1U << kSide> digits_of{};  // By subset of `open`, one bit a cell.
  for (std::uint32_t subset = 1; subset < (1U << count); ++subset) {
    const Address lowest = open[static_cast<std::size_t>(std::countr_zero(subset))];
    const DigitSet digits = digits_of[subset & (subset - 1)] | position.at(lowest);
    digits_of[subset] = digits;
    if (digits.size() > std::popcount(subset)) continue;

    // With too few digits, a smaller subset has already emptied a cell.
    for (std::size_t i = 0; i < count; ++i) {
      if (((subset >> i) & 1U) != 0 || !position.at(open[i]).intersects(digits)) continue;
      position.remove(open[i], digits);
      removed = true;
    }
  }
  return removed;
}

}  // namespace

bool remove_by_subsets(Position& position) {
  bool removed = false;
  for (const House house : kHouses) removed |= remove_in_house(position, house);
  return removed;
}

}  // namespace quadrille::sudoku::solver
