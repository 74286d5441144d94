#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sudoku/rules/sets.h"

// Digits, cells and houses. Each has the same number and name in a grid of any size.
namespace quadrille::sudoku {

inline constexpr int kLargestSide = 16;

enum class Digit : std::uint8_t { kNone };  // From 1, or kNone in an empty cell.
enum class Cell : std::uint8_t {};          // Row by row, as in the largest grid.
enum class House : std::uint8_t {};         // Sixteen of each kind.
// A house holds every digit once. A box may have any shape, and a diagonal is an extra house.
enum class HouseKind : std::uint8_t { kBox, kRow, kColumn, kExtra };

using DigitSet = Set<Digit, std::uint16_t, 1>;  // Bit 0 is digit 1.
using CellSet = Set<Cell, Words<4>>;
using HouseSet = Set<House, std::uint64_t>;

inline constexpr DigitSet kAnyDigit = DigitSet::from_bits(0xFFFF);
inline constexpr HouseSet kBoxes = HouseSet::from_bits(0xFFFFULL);
inline constexpr HouseSet kRows = HouseSet::from_bits(0xFFFFULL << 16U);
inline constexpr HouseSet kColumns = HouseSet::from_bits(0xFFFFULL << 32U);
inline constexpr HouseSet kExtraHouses = HouseSet::from_bits(0xFFFFULL << 48U);
inline constexpr HouseSet kLines = kRows | kColumns;
inline constexpr HouseSet kAnyHouse = kBoxes | kLines | kExtraHouses;

// A digit in a cell: a note, a placement or a removal.
struct Candidate {
  Cell cell{};
  Digit digit{};
  friend constexpr auto operator<=>(Candidate, Candidate) = default;
};

// Rows, columns, boxes and indices count from 0; only digits and names count from 1.
[[nodiscard]] constexpr int value_of(Digit digit) { return std::to_underlying(digit); }
[[nodiscard]] constexpr int index_of(Digit digit) { return value_of(digit) - 1; }
[[nodiscard]] constexpr int index_of(Cell cell) { return std::to_underlying(cell); }
[[nodiscard]] constexpr int index_of(House house) { return std::to_underlying(house); }

[[nodiscard]] constexpr Digit to_digit(int value) { return static_cast<Digit>(value); }
[[nodiscard]] constexpr Cell cell_at(int row, int col) {
  return static_cast<Cell>((row * kLargestSide) + col);
}
[[nodiscard]] constexpr House house_at(HouseKind kind, int number) {
  return static_cast<House>((std::to_underlying(kind) * kLargestSide) + number);
}

[[nodiscard]] constexpr int row_of(Cell cell) { return index_of(cell) / kLargestSide; }
[[nodiscard]] constexpr int col_of(Cell cell) { return index_of(cell) % kLargestSide; }
[[nodiscard]] constexpr HouseKind kind_of(House house) {
  return static_cast<HouseKind>(index_of(house) / kLargestSide);
}
[[nodiscard]] constexpr int number_of(House house) { return index_of(house) % kLargestSide; }

// The digits from `low` to `high`, of which either may be no digit.
[[nodiscard]] constexpr DigitSet digits_between(int low, int high) {
  const auto up_to = [](int last) {
    return last < 1 ? 0U : last >= kLargestSide ? 0xFFFFU : (1U << last) - 1;
  };
  return DigitSet::from_bits(static_cast<std::uint16_t>(up_to(high) & ~up_to(low - 1)));
}
// Of a set that is not empty.
[[nodiscard]] constexpr int lowest_of(DigitSet digits) {
  return std::countr_zero(digits.bits()) + 1;
}
[[nodiscard]] constexpr int highest_of(DigitSet digits) { return std::bit_width(digits.bits()); }

// An array that only its own kind of key can index.
template <typename Key, typename Value, std::size_t Count>
struct KeyedArray {
  std::array<Value, Count> values{};

  constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(index_of(key))]; }
  constexpr const Value& operator[](Key key) const {
    return values[static_cast<std::size_t>(index_of(key))];
  }
  [[nodiscard]] constexpr auto begin() const { return values.begin(); }
  [[nodiscard]] constexpr auto end() const { return values.end(); }
  friend constexpr bool operator==(const KeyedArray&, const KeyedArray&) = default;
};

template <typename Value>
using PerCell = KeyedArray<Cell, Value, std::size_t{kLargestSide} * kLargestSide>;
template <typename Value>
using PerDigit = KeyedArray<Digit, Value, kLargestSide>;
template <typename Value>
using PerHouse = KeyedArray<House, Value, std::size_t{4} * kLargestSide>;

using Board = PerCell<Digit>;     // Givens, a game's digits or a solution.
using Marks = PerCell<DigitSet>;  // Pencil marks.

[[nodiscard]] CellSet filled_cells(const Board& board);

// '1' to '9' and then 'A' to 'G'.
[[nodiscard]] constexpr char to_char(Digit digit) {
  return std::string_view(".123456789ABCDEFG")[value_of(digit)];
}

[[nodiscard]] std::string to_text(Cell cell);        // "r4c5", "r10c12"
[[nodiscard]] std::string to_text(House house);      // "b5", "r4", "c5", and "x1" for an extra one
[[nodiscard]] std::string to_text(DigitSet digits);  // "359"
// A character a cell, row by row.
[[nodiscard]] std::string to_text(const Board& board, int side);

[[nodiscard]] std::optional<Cell> parse_cell(std::string_view text, int side);
[[nodiscard]] std::optional<DigitSet> parse_digits(std::string_view text, int side);
// As to_text writes it, or with '0' in an empty cell.
[[nodiscard]] std::optional<Board> parse_board(std::string_view text, int side);

}  // namespace quadrille::sudoku
