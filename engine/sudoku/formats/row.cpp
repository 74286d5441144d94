#include "sudoku/formats/row.h"

#include <algorithm>
#include <optional>

#include "core/text.h"
#include "sudoku/formats/symbols.h"

namespace quadrille::sudoku {
namespace {

constexpr std::string_view kSpacing = " \t|!,;\"[]";

bool is_date(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, is_digit, '9');
  return shape == "9999-99-99" || shape == "99.99.9999" || shape == "99/99/9999";
}

// The separator of a spreadsheet's or a Markdown table's row, in which a blank field is a cell.
std::optional<char> field_separator(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (std::ranges::count(line, separator) >= kSide - 1) return separator;
  }
  return std::nullopt;
}

std::vector<std::string> split_fields(std::string_view line, char separator) {
  if (const auto text = trim(line); text.starts_with('|') && text.ends_with('|')) {
    line = text.substr(1, text.size() - 2);
  }
  std::vector<std::string> cells;
  for (std::string_view field : split(line, separator)) {
    field = trim(field, " \t\"'[]");
    if (field.size() == 3 && field.ends_with(".0")) field.remove_suffix(2);  // Saved as a float.
    cells.emplace_back(field);
  }
  return cells;
}

std::vector<std::string> split_characters(std::string_view text) {
  std::vector<std::string> cells;
  for (std::size_t offset = 0; offset < text.size(); offset += cells.back().size()) {
    cells.emplace_back(character_at(text, offset));
  }
  return cells;
}

// The first of the grid's nine columns, where a table has blank columns around them. Nothing if
// that cannot be told, because the grid's own edge is blank too.
std::optional<std::size_t> first_column(std::span<const Row> rows) {
  std::size_t first = rows.front().cells.size();
  std::size_t end = 0;
  std::size_t narrowest = first;
  for (const Row& row : rows) {
    narrowest = std::min(narrowest, row.cells.size());
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty()) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  if (narrowest < kSide || end > narrowest) return std::nullopt;
  const std::size_t least = std::max<std::size_t>(end, kSide) - kSide;
  const std::size_t most = std::min(first, narrowest - kSide);
  if (least != most) return std::nullopt;
  return least;
}

std::unexpected<Error> ragged(std::span<const Row> rows) {
  const auto row =
      std::ranges::find_if(rows, [](const Row& other) { return other.cells.size() != kSide; });
  const auto failure = fail("sudoku.ragged_row", "row {row} has {count} cells instead of 9",
                            {{"row", row - rows.begin() + 1}, {"count", row->cells.size()}});
  return at_line(row->line, failure.error());
}

using Texts = PerCell<std::string_view>;

// "5" is a given, "u5" the player's digit, and "359" are marks.
Result<Puzzle> read_pencil_marks(const Texts& texts) {
  Puzzle puzzle{.marks = Marks{}};
  for (const Cell cell : kCells) {
    const std::string_view text = texts[cell];
    const bool entered = text.size() == 2 && text.front() == 'u';
    const auto digits = parse_digits(text.substr(entered ? 1 : 0));
    if (!digits || digits->empty()) return stray_text(text, cell);
    if (digits->size() > 1) {
      (*puzzle.marks)[cell] = *digits;
    } else {
      (entered ? puzzle.entries : puzzle.givens)[cell] = digits->front();
    }
  }
  return puzzle;
}

Result<Puzzle> read_cells(const Texts& texts) {
  const auto is_long = [](std::string_view text) { return text.size() > 1; };
  const auto is_blank = [](std::string_view text) {
    return text.empty() || text == "." || text == "0";
  };
  if (std::ranges::any_of(texts, is_long) && std::ranges::none_of(texts, is_blank)) {
    return read_pencil_marks(texts);
  }
  std::string symbols;
  for (const Cell cell : kCells) {
    if (is_long(texts[cell])) return stray_text(texts[cell], cell);
    symbols += texts[cell].empty() ? "." : texts[cell];
  }
  return read_givens(symbols);
}

// Every error of `read_cells` is a `stray_text`, which names its cell.
Cell cell_at_fault(const Error& error) {
  const auto named = std::ranges::find(error.details, "cell", &Detail::name);
  return *parse_cell(std::get<std::string>(named->value));
}

}  // namespace

bool Row::has(std::string_view cell) const { return std::ranges::contains(cells, cell); }

bool Row::is_vacant() const { return std::ranges::all_of(cells, &std::string::empty); }

bool is_rule(std::string_view line) {
  return line.find_first_not_of(" \t-=_~*+|!.:',;\"`") == std::string_view::npos &&
         line.find_first_of("-=_~*+`") != std::string_view::npos;
}

bool is_prose(std::string_view line) {
  int symbols = 0;
  int others = 0;
  int run = 0;
  for (const char c : line) {
    if (is_utf8_continuation(c)) continue;
    const bool is_other = !is_cell_symbol(c) && !kSpacing.contains(c) && c != 'u';
    symbols += is_cell_symbol(c) ? 1 : 0;
    others += is_other ? 1 : 0;
    run = is_other ? run + 1 : 0;
    if (run == 2) return true;
  }
  return 2 * others > symbols || is_date(trim(line, kSpacing));
}

std::vector<std::string> split_cells(std::string_view line) {
  if (const auto separator = field_separator(line)) {
    auto fields = split_fields(line, *separator);
    // Tabs and bars also serve as mere spacing, and then some fields hold no single cell.
    const auto is_spaced = [](const std::string& field) {
      return field.find_first_of(kSpacing) != std::string::npos;
    };
    if (std::ranges::none_of(fields, is_spaced)) return fields;
  }
  const auto groups = words(line, kSpacing);
  if (groups.size() == kSide) return {groups.begin(), groups.end()};
  return split_characters(join(groups, ""));
}

Result<Puzzle> read_rows(std::span<const Row> rows) {
  const auto first = first_column(rows);
  if (!first) return ragged(rows);

  Texts texts;
  for (const Cell cell : kCells) texts[cell] = rows[row_of(cell)].cells[*first + col_of(cell)];
  auto puzzle = read_cells(texts);
  if (puzzle) return puzzle;
  return at_line(rows[row_of(cell_at_fault(puzzle.error()))].line, puzzle.error());
}

}  // namespace quadrille::sudoku
