#include "sudoku/rules/classic.h"

#include <algorithm>

namespace quadrille::sudoku {

// In both, plain passes over 81 bytes become vector code, and the rows are then moved as they are.

std::string to_text(const Board& board) {
  std::array<Digit, kCellCount> digits;  // NOLINT(*-member-init)
  for (int row = 0; row < kSide; ++row) {
    std::ranges::copy_n(&board[cell_at(row, 0)], kSide, &digits[std::size_t{kSide} * row]);
  }
  std::string text(kCellCount, '.');
  std::ranges::transform(digits, text.begin(), [](Digit digit) {
    return digit == Digit::kNone ? '.' : static_cast<char>('0' + value_of(digit));
  });
  return text;
}

std::optional<Board> parse_board(std::string_view text) {
  if (text.size() != kCellCount) return std::nullopt;
  std::array<Digit, kCellCount> digits;  // NOLINT(*-member-init)
  std::ranges::transform(text, digits.begin(), [](char symbol) {
    return static_cast<Digit>((symbol == '.' ? '0' : symbol) - '0');
  });
  std::uint8_t highest = 0;
  for (const Digit digit : digits) highest = std::max(highest, std::to_underlying(digit));
  if (highest > kSide) return std::nullopt;
  std::optional<Board> board(std::in_place);
  for (int row = 0; row < kSide; ++row) {
    std::ranges::copy_n(&digits[std::size_t{kSide} * row], kSide, &(*board)[cell_at(row, 0)]);
  }
  return board;
}

}  // namespace quadrille::sudoku
