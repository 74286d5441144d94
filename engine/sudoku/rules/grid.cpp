#include "sudoku/rules/grid.h"

#include "core/text.h"

namespace quadrille::sudoku {
namespace {

std::optional<Digit> digit_of(char symbol, int side) {
  if (symbol == '0') return Digit::kNone;
  for (int value = 0; value <= side; ++value) {
    if (to_char(to_digit(value)) == symbol) return to_digit(value);
  }
  return std::nullopt;
}

std::optional<int> parse_ordinal(std::string_view text, int side) {
  const std::optional<int> number = parse_int(text);
  if (!number || text.front() == '0' || *number < 1 || *number > side) return std::nullopt;
  return *number - 1;
}

}  // namespace

CellSet filled_cells(const Board& board) {
  Words<4> filled;
  for (std::size_t index = 0; index < board.values.size(); ++index) {
    filled.words[index / 64] |= std::uint64_t{board.values[index] != Digit::kNone} << (index % 64);
  }
  return CellSet::from_bits(filled);
}

std::string to_text(Cell cell) { return concat('r', row_of(cell) + 1, 'c', col_of(cell) + 1); }

std::string to_text(House house) {
  constexpr std::string_view kLetters = "brcx";
  return concat(kLetters[std::to_underlying(kind_of(house))], number_of(house) + 1);
}

std::string to_text(DigitSet digits) {
  std::string text;
  for (const Digit digit : digits) text += to_char(digit);
  return text;
}

std::string to_text(const Board& board, int side) {
  std::string text;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) text += to_char(board[cell_at(row, col)]);
  }
  return text;
}

std::optional<Cell> parse_cell(std::string_view text, int side) {
  const std::size_t c = text.find('c');
  if (!text.starts_with('r') || c == std::string_view::npos) return std::nullopt;
  const std::optional<int> row = parse_ordinal(text.substr(1, c - 1), side);
  const std::optional<int> col = parse_ordinal(text.substr(c + 1), side);
  if (!row || !col) return std::nullopt;
  return cell_at(*row, *col);
}

std::optional<DigitSet> parse_digits(std::string_view text, int side) {
  DigitSet digits;
  for (const char symbol : text) {
    const Digit digit = digit_of(symbol, side).value_or(Digit::kNone);
    if (digit == Digit::kNone) return std::nullopt;
    digits.insert(digit);
  }
  return digits;
}

std::optional<Board> parse_board(std::string_view text, int side) {
  if (std::ssize(text) != std::ptrdiff_t{side} * side) return std::nullopt;
  Board board;
  for (int index = 0; const char symbol : text) {
    const std::optional<Digit> digit = digit_of(symbol, side);
    if (!digit) return std::nullopt;
    board[cell_at(index / side, index % side)] = *digit;
    ++index;
  }
  return board;
}

}  // namespace quadrille::sudoku
