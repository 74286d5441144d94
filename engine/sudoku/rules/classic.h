#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/rules/geometry.h"

// The 9x9 grid with no other rule. It has a solver, a rating and file formats of its own.
namespace quadrille::sudoku {

inline constexpr int kSide = 9;
inline constexpr int kCellCount = 81;

inline constexpr Geometry kClassicGrid(kSide, plain_boxes(kSide));
inline constexpr DigitSet kDigits = kClassicGrid.digits();
inline constexpr CellSet kCells = kClassicGrid.cells();
inline constexpr HouseSet kHouses = kClassicGrid.houses();

// By its place in reading order.
[[nodiscard]] constexpr Cell cell_at(int place) { return cell_at(place / kSide, place % kSide); }
[[nodiscard]] constexpr int place_of(Cell cell) { return (row_of(cell) * kSide) + col_of(cell); }

// '1' to '9', or '.' or '0' for kNone.
[[nodiscard]] constexpr std::optional<Digit> parse_digit(char symbol) {
  if (symbol == '.') return Digit::kNone;
  if (symbol < '0' || symbol > '9') return std::nullopt;
  return to_digit(symbol - '0');
}

// As those that take a side, but quick enough for millions of puzzles a second.
[[nodiscard]] std::string to_text(const Board& board);
[[nodiscard]] std::optional<Board> parse_board(std::string_view text);

}  // namespace quadrille::sudoku
