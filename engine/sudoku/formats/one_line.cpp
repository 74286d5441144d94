#include "sudoku/formats/one_line.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/text.h"
#include "io/table.h"
#include "sudoku/formats/solo.h"
#include "sudoku/formats/sukaku.h"

namespace quadrille::sudoku {
namespace {

using Attempt = std::optional<Result<Puzzle>>;

// Long enough to be meant as a puzzle, rather than as its name, rating or hash.
bool is_long(std::string_view field) {
  constexpr int kLongerThanAnyId = 70;
  const auto is_ascii = [](unsigned char c) { return c < 0x80; };  // Chinese prose has no spaces.
  return std::ranges::count_if(field, is_ascii) > kLongerThanAnyId ||
         std::ranges::count_if(field, is_cell_symbol) > kMostOfAPuzzle;
}

// Sudoku Exchange's short form: a character's index is a digit plus ten for each zero after it.
std::string unpack_exchange(std::string_view packed) {
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string symbols;
  for (const char symbol : packed) {
    const std::size_t index = kAlphabet.find(symbol);
    if (index == std::string_view::npos) {
      symbols += symbol;
    } else {
      symbols += kAlphabet[index % 10];
      symbols.append(index / 10, '0');
    }
  }
  return symbols;
}

// A given up to 9, an entry up to 18, and else 18 more than a mask of candidates.
bool add_wiki_cell(int value, Cell cell, Puzzle& puzzle) {
  const int mask = value - (2 * kSide);
  if (mask > kDigits.bits()) return false;
  if (mask > 0) {
    (*puzzle.marks)[cell] = DigitSet::from_bits(static_cast<std::uint16_t>(mask));
  } else if (value > kSide) {
    puzzle.entries[cell] = to_digit(value - kSide);
  } else {
    puzzle.givens[cell] = to_digit(value);
  }
  return true;
}

// SudokuWiki's older links have a mask, and below it a bit for a given.
int from_old_wiki_value(unsigned value) {
  const unsigned mask = value >> 1U;
  if (!std::has_single_bit(mask)) return mask == 0 ? 0 : static_cast<int>(mask) + (2 * kSide);
  return std::countr_zero(mask) + 1 + (value % 2 == 1 ? 0 : kSide);
}

// Two characters a cell: in base 36 after "S9B", and in older links in base 32.
Attempt read_sudokuwiki(std::string_view text) {
  const bool is_new = text.size() > kCellCount && is_letter(text[0]) && text.substr(1, 2) == "9B";
  if (is_new && text[0] != 'S') return other_rules();
  if (is_new) text.remove_prefix(3);
  if (text.size() != 2 * kCellCount) return is_new ? Attempt(not_a_puzzle(text)) : std::nullopt;

  Puzzle puzzle{.marks = Marks{}};
  for (const Cell cell : kCells) {
    const std::string_view pair = text.substr(2 * place_of(cell), 2);
    const char* const end = std::to_address(pair.end());
    unsigned value = 0;
    const auto read = std::from_chars(std::to_address(pair.begin()), end, value, is_new ? 36 : 32);
    const int number = is_new ? static_cast<int>(value) : from_old_wiki_value(value);
    if (read.ptr != end || !add_wiki_cell(number, cell, puzzle)) return stray_text(pair, cell);
  }
  if (puzzle.marks == Marks{}) puzzle.marks.reset();
  return puzzle;
}

Attempt read_link(std::string_view link) {
  if (link.contains("sudokuexchange.")) {
    for (const std::string_view parameter : words(link, "?&#")) {
      if (!parameter.starts_with("s=")) continue;
      const std::string_view value = parameter.substr(2);
      return value.size() < kCellCount ? read_givens(unpack_exchange(value)) : read_givens(value);
    }
  }
  for (const std::string_view part : words(link, "/?&=#()[]<>")) {
    if (link.contains("sudokuwiki.") || part.starts_with("S9B")) {
      if (Attempt attempt = read_sudokuwiki(part)) return attempt;
    }
    if (std::ranges::count_if(part, is_cell_symbol) > kCellCount / 2) return read_givens(part);
  }
  return std::nullopt;
}

// ":code:digits:grid:removed:...". In the grid '+' stands before the player's digits, and a removed
// candidate is its digit, row and column.
Result<Puzzle> read_hodoku(std::string_view grid, std::string_view removed) {
  std::string symbols;
  CellSet entered;
  for (const char symbol : grid) {
    if (symbol != '+') {
      symbols += symbol;
    } else if (symbols.size() < kCellCount) {
      entered.insert(cell_at(static_cast<int>(symbols.size())));
    }
  }
  auto puzzle = read_givens(symbols);
  if (!puzzle) return puzzle;

  Marks marks = kClassicGrid.open_candidates(puzzle->givens);
  for (const std::string_view triple : words(removed)) {
    if (triple.size() != 3 || !parse_digits(triple, kSide)) {
      return fail("sudoku.bad_candidate", "'{text}' is not a candidate's digit, row and column",
                  {{"text", triple}});
    }
    marks[cell_at(triple[1] - '1', triple[2] - '1')].erase(to_digit(triple[0] - '0'));
  }
  puzzle->marks = marks;
  for (const Cell cell : entered) std::swap(puzzle->givens[cell], puzzle->entries[cell]);
  return puzzle;
}

Attempt read_library_line(std::string_view line) {
  if (line.size() < 2 || line[0] != ':' || !is_digit(line[1])) return std::nullopt;
  const auto fields = split(line, ':');
  if (fields.size() < 4) return std::nullopt;
  return read_hodoku(fields[3], fields.size() > 4 ? fields[4] : "");
}

// Cells, triples or rows with separators between them. The groups must be even, or 80 cells and
// a rating would pass for a puzzle.
Attempt read_groups(std::string_view line) {
  const auto groups = words(line, " \t,;|/\"'[]{}()");
  const std::string symbols = join(groups, "");
  const auto is_even = [&](std::string_view group) { return group.size() == groups[0].size(); };
  if (symbols.size() != kCellCount || !std::ranges::all_of(groups, is_even)) return std::nullopt;
  return read_givens(symbols);
}

// A spreadsheet's row of 81 columns, blank where the cell is empty.
Attempt read_columns(std::string_view line) {
  const auto fields = table_row(line, [](const Fields& row) {
    return row.size() == kCellCount &&
           std::ranges::all_of(row, [](const std::string& field) { return field.size() <= 1; });
  });
  if (!fields) return std::nullopt;
  std::string symbols;
  for (const std::string& field : *fields) symbols += field.empty() ? "." : field;
  return read_givens(symbols);
}

// Alone, or as a field among others.
Attempt read_sukaku_line(std::string_view line) {
  if (line.size() < kCellCount * kSide) return std::nullopt;
  auto cells = sukaku_cells(line, kCellCount);
  for (const std::string_view field : words(line, " \t,;\"")) {
    if (!cells) cells = sukaku_cells(field, kCellCount);
  }
  if (!cells) return std::nullopt;
  return read_sukaku(std::vector<std::string_view>(cells->begin(), cells->end()));
}

// A spreadsheet takes 81 digits for a number, and keeps only the first few: "5.3007E+80".
Attempt refuse_rounded(std::string_view line) {
  for (const std::string_view field : words(line, " \t,;\"")) {
    const std::size_t e = std::min(field.find("E+"), field.find("e+"));
    if (e == std::string_view::npos || !is_digit(field.front())) continue;
    if (parse_int(field.substr(e + 2)) < kMostOfAPuzzle) continue;
    return fail("sudoku.rounded",
                "'{text}' is not a puzzle: a spreadsheet has rounded it; save the column as text",
                {{"text", field}});
  }
  return std::nullopt;
}

Attempt read_field(std::string_view field) {
  if (field.contains("://") || (field.contains('/') && is_letter(field[0])))
    return read_link(field);
  if (field.starts_with("S9B")) return read_link(field);
  if (!is_long(field)) return std::nullopt;

  const auto parts = words(field, "|:=#");  // As in "Monday:53..7....|easy".
  const auto cells = std::ranges::find_if(parts, is_long);
  return read_givens(cells == parts.end() ? field : *cells);
}

// The first field that sets out to be a puzzle counts even if it is faulty, since the next may be
// its solution. A full grid gives way to a later puzzle, for tables with the solution first.
Attempt read_fields(std::string_view line) {
  Attempt full_grid;
  for (const std::string_view field : words(line, " \t,;\"'`")) {
    Attempt attempt = read_field(field);
    if (!attempt) continue;
    if (!*attempt || filled_cells((*attempt)->givens) != kCells) return attempt;
    if (!full_grid) full_grid = std::move(attempt);
  }
  return full_grid;
}

}  // namespace

std::optional<Result<Puzzle>> read_one_line(std::string_view line) {
  if (Attempt attempt = read_solo_id(line)) return attempt;
  if (Attempt attempt = read_library_line(trim(line))) return attempt;
  if (Attempt attempt = read_sukaku_line(line)) return attempt;
  if (Attempt attempt = read_groups(line)) return attempt;
  if (Attempt attempt = read_fields(line)) return attempt;
  if (Attempt attempt = read_columns(line)) return attempt;
  return refuse_rounded(line);
}

}  // namespace quadrille::sudoku
