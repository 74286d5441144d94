#include "sudoku/rules/symbols.h"

#include <algorithm>
#include <string>

#include "core/text.h"

namespace quadrille::sudoku {
namespace {

// The commonest of the other blanks, or '.' if the text has a usual one.
char blank_of(std::string_view text) {
  if (text.find_first_of(".0") != std::string_view::npos) return '.';
  return std::ranges::max(kOtherBlanks, {},
                          [&](char blank) { return std::ranges::count(text, blank); });
}

}  // namespace

std::unexpected<Error> wrong_length(std::size_t count) {
  if (count == kCellCount) {
    return fail("sudoku.uneven_groups",
                "these cells stand in uneven groups, so one of them may be a rating or the like; "
                "take out what is between them");
  }
  return fail("sudoku.wrong_length", "a puzzle has 81 cells, but this has {count}",
              {{"count", count}});
}

std::unexpected<Error> stray_text(std::string_view text, Cell cell) {
  return fail("sudoku.stray_character",
              "stray '{text}' at {cell} (cell {position}): a cell is 1-9, or . or 0 if empty",
              {{"text", text}, {"cell", to_text(cell)}, {"position", place_of(cell) + 1}});
}

Result<Board> read_symbols(std::string_view text) {
  if (const auto board = parse_board(text)) return *board;

  const char blank = blank_of(text);
  Board board;
  for (std::size_t i = 0; i < std::min<std::size_t>(text.size(), kCellCount); ++i) {
    const auto digit = text[i] == blank ? Digit::kNone : parse_digit(text[i]);
    if (!digit) return stray_text(character_at(text, i), cell_at(static_cast<int>(i)));
    board[cell_at(static_cast<int>(i))] = *digit;
  }
  if (text.size() != kCellCount) return wrong_length(text.size());
  return board;
}

}  // namespace quadrille::sudoku
