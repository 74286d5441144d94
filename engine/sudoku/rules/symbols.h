#pragma once

#include <cstddef>
#include <string_view>

#include "core/error.h"
#include "sudoku/rules/classic.h"

namespace quadrille::sudoku {

// Marks for an empty cell besides '.' and '0'. One counts only in a puzzle that uses no other, so
// that a slip of the finger is an error and not an empty cell.
inline constexpr std::string_view kOtherBlanks = "xX*_-?";

[[nodiscard]] constexpr bool is_cell_symbol(char symbol) {
  return parse_digit(symbol).has_value() || kOtherBlanks.contains(symbol);
}

// One character a cell, row by row. An error names the stray character or the number of cells.
[[nodiscard]] Result<Board> read_symbols(std::string_view text);

[[nodiscard]] std::unexpected<Error> wrong_length(std::size_t count);
[[nodiscard]] std::unexpected<Error> stray_text(std::string_view text, Cell cell);

}  // namespace quadrille::sudoku
