#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sudoku/rules/sets.h"

namespace quadrille::sudoku {

inline constexpr int kSide = 9;
inline constexpr int kCellCount = 81;
inline constexpr int kHouseCount = 27;

enum class Digit : std::uint8_t { kNone };  // 1 to 9, or kNone in an empty cell.
enum class Cell : std::uint8_t {};          // Row-major, from 0.
enum class House : std::uint8_t {};         // Nine boxes, then nine rows, then nine columns.
enum class HouseKind : std::uint8_t { kBox, kRow, kColumn };

using DigitSet = Set<Digit, std::uint16_t, kSide, 1>;  // Bit 0 is digit 1.
using CellSet = Set<Cell, Bits128, kCellCount>;
using HouseSet = Set<House, std::uint32_t, kHouseCount>;

inline constexpr DigitSet kDigits = DigitSet::all();
inline constexpr CellSet kCells = CellSet::all();
inline constexpr HouseSet kHouses = HouseSet::all();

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
[[nodiscard]] constexpr Cell cell_at(int index) { return static_cast<Cell>(index); }
[[nodiscard]] constexpr Cell cell_at(int row, int col) { return cell_at((row * kSide) + col); }
[[nodiscard]] constexpr House house_at(HouseKind kind, int number) {
  return static_cast<House>((std::to_underlying(kind) * kSide) + number);
}

[[nodiscard]] constexpr int row_of(Cell cell) { return index_of(cell) / kSide; }
[[nodiscard]] constexpr int col_of(Cell cell) { return index_of(cell) % kSide; }
[[nodiscard]] constexpr int box_of(Cell cell) {
  return (row_of(cell) / 3 * 3) + (col_of(cell) / 3);
}
[[nodiscard]] constexpr HouseKind kind_of(House house) {
  return static_cast<HouseKind>(index_of(house) / kSide);
}
[[nodiscard]] constexpr int number_of(House house) { return index_of(house) % kSide; }

// The cell's box, row and column, in that order.
[[nodiscard]] constexpr std::array<House, 3> houses_of(Cell cell) {
  return {house_at(HouseKind::kBox, box_of(cell)), house_at(HouseKind::kRow, row_of(cell)),
          house_at(HouseKind::kColumn, col_of(cell))};
}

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
using PerCell = KeyedArray<Cell, Value, kCellCount>;
template <typename Value>
using PerDigit = KeyedArray<Digit, Value, kSide>;
template <typename Value>
using PerHouse = KeyedArray<House, Value, kHouseCount>;

using Board = PerCell<Digit>;     // Givens, a game's digits or a solution.
using Marks = PerCell<DigitSet>;  // Pencil marks.

inline constexpr PerHouse<CellSet> kHouseCells = [] {
  PerHouse<CellSet> cells;
  for (const Cell cell : kCells) {
    for (const House house : houses_of(cell)) cells[house].insert(cell);
  }
  return cells;
}();

inline constexpr PerCell<CellSet> kPeers = [] {
  PerCell<CellSet> peers;
  for (const Cell cell : kCells) {
    for (const House house : houses_of(cell)) peers[cell] |= kHouseCells[house] - cell;
  }
  return peers;
}();

[[nodiscard]] constexpr CellSet cells_of(House house) { return kHouseCells[house]; }
// The 20 other cells that share a house with this one.
[[nodiscard]] constexpr CellSet peers_of(Cell cell) { return kPeers[cell]; }

[[nodiscard]] CellSet filled_cells(const Board& board);
// Every cell whose digit stands again in one of its houses.
[[nodiscard]] CellSet conflicts(const Board& board);
// For each empty cell the digits that no peer holds; nothing for a filled cell.
[[nodiscard]] Marks open_candidates(const Board& board);

[[nodiscard]] constexpr char to_char(Digit digit) {
  return digit == Digit::kNone ? '.' : static_cast<char>('0' + value_of(digit));
}
// '1' to '9', or '.' or '0' for kNone.
[[nodiscard]] constexpr std::optional<Digit> parse_digit(char symbol) {
  if (symbol == '.') return Digit::kNone;
  if (symbol < '0' || symbol > '9') return std::nullopt;
  return to_digit(symbol - '0');
}

[[nodiscard]] std::string to_text(Cell cell);           // "r4c5"
[[nodiscard]] std::string to_text(House house);         // "b5", "r4", "c5"
[[nodiscard]] std::string to_text(DigitSet digits);     // "359"
[[nodiscard]] std::string to_text(const Board& board);  // 81 characters, '.' for empty

[[nodiscard]] std::optional<Cell> parse_cell(std::string_view text);
[[nodiscard]] std::optional<DigitSet> parse_digits(std::string_view text);
// Exactly 81 of parse_digit's symbols. The readers in formats/ take more, and say what is wrong.
[[nodiscard]] std::optional<Board> parse_board(std::string_view text);

}  // namespace quadrille::sudoku
