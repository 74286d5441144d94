#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sudoku/rules/classic.h"

namespace quadrille::sudoku::solver {

// A word holds the candidates of three cells, in fields of ten bits: nine digits and a guard bit
// that is clear at rest, so that arithmetic on one field never carries into the next.
inline constexpr int kFieldWidth = 10;
inline constexpr std::uint32_t kFieldDigits = 0x1FF;
inline constexpr std::uint32_t kEveryField = 1U | (1U << kFieldWidth) | (1U << (2 * kFieldWidth));

inline constexpr std::size_t kSpots = 9;  // Places within a box, in reading order.
inline constexpr std::size_t kLanes = 4;  // One for each stack of boxes, and one that stays zero.

using Plane = std::array<std::uint32_t, kLanes>;

// Where a cell lives in a Position.
struct Address {
  std::uint8_t spot = 0;
  std::uint8_t lane = 0;
  std::uint8_t shift = 0;
};

inline constexpr PerCell<Address> kAddresses = [] {
  PerCell<Address> addresses;
  for (const Cell cell : kCells) {
    addresses[cell] = {
        .spot = static_cast<std::uint8_t>((row_of(cell) % 3 * 3) + (col_of(cell) % 3)),
        .lane = static_cast<std::uint8_t>(col_of(cell) / 3),
        .shift = static_cast<std::uint8_t>(row_of(cell) / 3 * kFieldWidth)};
  }
  return addresses;
}();

// The candidates of all cells, arranged so that one vector instruction works on all nine boxes.
// A plane holds the same spot of every box: the lane is the box's stack and the field its band.
// A filled cell is a cell with one candidate.
struct alignas(sizeof(Plane)) Position {
  std::array<Plane, kSpots> planes{};

  [[nodiscard]] constexpr DigitSet at(Address cell) const {
    return DigitSet::from_bits((planes[cell.spot][cell.lane] >> cell.shift) & kFieldDigits);
  }
  constexpr void remove(Address cell, DigitSet digits) {
    planes[cell.spot][cell.lane] &= ~(std::uint32_t{digits.bits()} << cell.shift);
  }
};

}  // namespace quadrille::sudoku::solver
