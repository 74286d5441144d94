#include "sudoku/formats/one_line.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "io/table.h"
#include "core/text.h"
#include "sudoku/formats/symbols.h"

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

Attempt read_link(std::string_view link) {
  if (link.contains("sudokuexchange.")) {
    for (const std::string_view parameter : words(link, "?&#")) {
      if (!parameter.starts_with("s=")) continue;
      const std::string_view value = parameter.substr(2);
      return value.size() < kCellCount ? read_givens(unpack_exchange(value)) : read_givens(value);
    }
  }
  for (const std::string_view part : words(link, "/?&=#()[]<>")) {
    if (std::ranges::count_if(part, is_cell_symbol) > kCellCount / 2) return read_givens(part);
  }
  return std::nullopt;
}

// Letters are runs of empty cells, 'a' for one; '_' parts two digits.
Result<Puzzle> read_solo(std::string_view description) {
  std::string symbols;
  for (const char symbol : description.substr(0, 4 * kCellCount)) {
    if (symbol >= 'a' && symbol <= 'z') {
      symbols.append(symbol - 'a' + 1, '.');
    } else if (symbol != '_') {
      symbols += symbol;
    }
  }
  return read_givens(symbols);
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

  Marks marks = open_candidates(puzzle->givens);
  for (const std::string_view triple : words(removed)) {
    if (triple.size() != 3 || !parse_digits(triple)) {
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
  // Nine cells with all nine candidates are the first row of a pencil-mark grid.
  const auto is_unmarked = [](std::string_view group) { return group == "123456789"; };
  if (symbols.size() != kCellCount || !std::ranges::all_of(groups, is_even) ||
      std::ranges::all_of(groups, is_unmarked)) {
    return std::nullopt;
  }
  return read_givens(symbols);
}

// A spreadsheet's row of 81 columns, blank where the cell is empty.
Attempt read_columns(std::string_view line) {
  for (const char separator : {',', ';', '\t'}) {
    if (std::ranges::count(line, separator) != kCellCount - 1) continue;
    std::string symbols;
    for (const std::string_view field : fields_of(line, separator)) {
      const auto number = parse_whole_number(field);
      const std::string symbol = number ? concat(*number) : concat(field);
      if (symbol.size() > 1) return std::nullopt;
      symbols += symbol.empty() ? "." : symbol;
    }
    return read_givens(symbols);
  }
  return std::nullopt;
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
  constexpr std::string_view kSolo = "3x3:";
  if (field.starts_with(kSolo) && field.size() > kSolo.size()) {
    return read_solo(field.substr(kSolo.size()));
  }
  if (field.contains("://") || (field.contains('/') && is_letter(field[0])))
    return read_link(field);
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
  if (Attempt attempt = read_library_line(trim(line))) return attempt;
  if (Attempt attempt = read_groups(line)) return attempt;
  if (Attempt attempt = read_fields(line)) return attempt;
  if (Attempt attempt = read_columns(line)) return attempt;
  return refuse_rounded(line);
}

}  // namespace quadrille::sudoku
