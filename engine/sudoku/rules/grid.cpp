#include "sudoku/rules/grid.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace quadrille::sudoku {
namespace {

char ordinal(int index) { return static_cast<char>('1' + index); }

std::optional<int> parse_ordinal(char symbol) {
  if (symbol < '1' || symbol > '9') return std::nullopt;
  return symbol - '1';
}

PerDigit<CellSet> cells_by_digit(const Board& board) {
  PerDigit<CellSet> cells;
  for (const Cell cell : filled_cells(board)) cells[board[cell]].insert(cell);
  return cells;
}

}  // namespace

CellSet filled_cells(const Board& board) {
  CellSet filled;
  for (const Cell cell : kCells) {
    if (board[cell] != Digit::kNone) filled.insert(cell);
  }
  return filled;
}

CellSet conflicts(const Board& board) {
  CellSet clashing;
  for (const CellSet same_digit : cells_by_digit(board)) {
    for (const Cell cell : same_digit) clashing |= same_digit & peers_of(cell);
  }
  return clashing;
}

Marks open_candidates(const Board& board) {
  const CellSet filled = filled_cells(board);
  PerHouse<DigitSet> used;
  for (const Cell cell : filled) {
    for (const House house : houses_of(cell)) used[house].insert(board[cell]);
  }
  Marks marks;
  for (const Cell cell : kCells - filled) {
    const auto [box, row, column] = houses_of(cell);
    marks[cell] = kDigits - (used[box] | used[row] | used[column]);
  }
  return marks;
}

std::string to_text(Cell cell) { return {'r', ordinal(row_of(cell)), 'c', ordinal(col_of(cell))}; }

std::string to_text(House house) {
  constexpr std::string_view kLetters = "brc";
  return {kLetters[std::to_underlying(kind_of(house))], ordinal(number_of(house))};
}

std::string to_text(DigitSet digits) {
  std::string text;
  for (const Digit digit : digits) text += to_char(digit);
  return text;
}

std::string to_text(const Board& board) {
  std::string text(kCellCount, '.');
  std::ranges::transform(board, text.begin(), [](Digit digit) { return to_char(digit); });
  return text;
}

std::optional<Cell> parse_cell(std::string_view text) {
  if (text.size() != 4 || text[0] != 'r' || text[2] != 'c') return std::nullopt;
  const std::optional<int> row = parse_ordinal(text[1]);
  const std::optional<int> col = parse_ordinal(text[3]);
  if (!row || !col) return std::nullopt;
  return cell_at(*row, *col);
}

std::optional<DigitSet> parse_digits(std::string_view text) {
  DigitSet digits;
  for (const char symbol : text) {
    const std::optional<int> index = parse_ordinal(symbol);
    if (!index) return std::nullopt;
    digits.insert(to_digit(*index + 1));
  }
  return digits;
}

std::optional<Board> parse_board(std::string_view text) {
  if (text.size() != kCellCount) return std::nullopt;
  // Two plain passes become vector code. One would branch, and mispredict at every given.
  Board board;
  std::ranges::transform(text, board.values.begin(), [](char symbol) {
    return static_cast<Digit>((symbol == '.' ? '0' : symbol) - '0');
  });
  std::uint8_t highest = 0;
  for (const Digit digit : board) highest = std::max(highest, std::to_underlying(digit));
  if (highest > kSide) return std::nullopt;
  return board;
}

}  // namespace quadrille::sudoku
