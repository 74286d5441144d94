#include "sudoku/formats/sukaku.h"

#include "core/text.h"

namespace quadrille::sudoku {
namespace {

// Empty if it is no such cell.
DigitSet sukaku_candidates(std::string_view text) {
  DigitSet digits;
  for (int place = 1; const char symbol : text.size() == kSide ? text : "") {
    if (symbol == '0' + place) {
      digits.insert(to_digit(place));
    } else if (symbol != '.' && symbol != '0') {
      return {};
    }
    ++place;
  }
  return digits;
}

}  // namespace

bool is_sukaku_cell(std::string_view text) { return !sukaku_candidates(text).empty(); }

std::optional<std::vector<std::string>> sukaku_cells(std::string_view line, std::size_t count) {
  const std::string symbols = join(words(line, " \t|,;\""), "");
  if (symbols.size() != count * kSide) return std::nullopt;
  std::vector<std::string> cells;
  for (std::size_t start = 0; start < symbols.size(); start += kSide) {
    if (!is_sukaku_cell(cells.emplace_back(symbols.substr(start, kSide)))) return std::nullopt;
  }
  return cells;
}

Puzzle read_sukaku(std::span<const std::string_view> cells) {
  Puzzle puzzle{.marks = Marks{}, .is_sukaku = true};
  for (const Cell cell : kCells) {
    const DigitSet digits = sukaku_candidates(cells[place_of(cell)]);
    if (digits.size() == 1) {
      puzzle.givens[cell] = digits.front();
    } else {
      (*puzzle.marks)[cell] = digits;
    }
  }
  return puzzle;
}

}  // namespace quadrille::sudoku
