#include "sudoku/formats/row.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "io/table.h"
#include "sudoku/formats/sukaku.h"

namespace quadrille::sudoku {
namespace {

using Cells = std::vector<std::string>;

constexpr std::string_view kSpacing = " \t|!,;\"[]";

bool is_date(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, is_digit, '9');
  return shape == "9999-99-99" || shape == "99.99.9999" || shape == "99/99/9999";
}

// Words or a date rather than cells.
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

// A blank, a digit or pencil marks, as against a label, an annotation or a slip.
bool is_cell(std::string_view text) {
  if (text.size() == 1) return is_cell_symbol(text.front());
  return parse_digits(text.substr(text.starts_with('u') ? 1 : 0), kSide) || is_sukaku_cell(text);
}

bool is_filled_cell(std::string_view text) { return !text.empty() && is_cell(text); }

// A spreadsheet's or a Markdown table's row, in which a blank field is a cell.
std::optional<Cells> split_fields(std::string_view line) {
  std::string bare(line);
  std::erase_if(bare, [](char c) { return c == '[' || c == ']'; });
  return table_row(bare, [](const Fields& fields) {
    // Tabs and bars also serve as mere spacing, and then some fields hold several cells.
    const auto is_spaced = [](std::string_view field) {
      return field.find_first_of(kSpacing) != std::string_view::npos && !is_prose(field);
    };
    return fields.size() >= kSide && std::ranges::count_if(fields, is_cell) >= kSide - 1 &&
           std::ranges::none_of(fields, is_spaced);
  });
}

// Nine cells with space between them, and perhaps an annotation after them.
std::optional<Cells> split_groups(std::string_view line) {
  Cells cells;
  for (const std::string_view group : words(line, kSpacing)) {
    if (cells.size() == kSide) {
      const bool is_row = std::ranges::all_of(cells, is_cell) &&
                          join(cells, "").find_first_of(".0123456789") != std::string::npos;
      if (is_row && is_prose(group)) break;
      return std::nullopt;
    }
    cells.push_back(plain_number(group));
  }
  return cells.size() == kSide ? std::optional(cells) : std::nullopt;
}

// In spite of some words: annotations after nine cells, a label before them, or "n/a" in one of
// them. A title such as "Puzzle,1,,,,,,," has too few digits.
bool holds_a_row(std::span<const std::string> cells) {
  if (cells.size() >= kSide && std::ranges::all_of(cells.first(kSide), is_cell)) return true;
  for (; cells.size() >= kSide; cells = cells.subspan(1)) {
    if (std::ranges::count_if(cells.first(kSide), is_cell) >= kSide - 1 &&
        std::ranges::count_if(cells.first(kSide), is_filled_cell) >= 2) {
      return true;
    }
  }
  return false;
}

Cells split_characters(std::string_view text) {
  Cells cells;
  for (std::size_t offset = 0; offset < text.size(); offset += cells.back().size()) {
    cells.emplace_back(character_at(text, offset));
  }
  return cells;
}

// 0 to 8, or 1 to 9.
bool is_numbering(std::string_view digits) {
  return digits == "012345678" || digits == "123456789";
}

bool are_numbered(std::span<const Row> rows) {
  std::string labels;
  for (const Row& row : rows) {
    if (row.cells.size() <= kSide) return false;
    labels += row.cells.front();
  }
  return is_numbering(labels);
}

// The first of the grid's nine columns, where a table has blank columns, labels or annotations
// around them. Nothing if that cannot be told, because the grid's own edge is blank too.
std::optional<std::size_t> first_column(std::span<const Row> rows) {
  const std::size_t labels = are_numbered(rows) ? 1 : 0;
  std::size_t first = rows.front().cells.size();
  std::size_t end = 0;
  std::size_t narrowest = first;
  for (const Row& row : rows) {
    narrowest = std::min(narrowest, row.cells.size());
    for (std::size_t column = labels; column < row.cells.size(); ++column) {
      if (!is_filled_cell(row.cells[column])) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  if (narrowest < kSide || end > narrowest) return std::nullopt;
  const std::size_t least = std::max<std::size_t>(end, kSide) - kSide;
  const std::size_t most = std::min(first, narrowest - kSide);
  if (least == most) return least;

  std::optional<std::size_t> without_words;
  for (std::size_t column = least; column <= most; ++column) {
    const auto fits = [&](const Row& row) {
      return std::ranges::all_of(std::span(row.cells).subspan(column, kSide), is_cell);
    };
    if (!std::ranges::all_of(rows, fits)) continue;
    if (without_words) return std::nullopt;
    without_words = column;
  }
  return without_words;
}

std::unexpected<Error> ragged(std::span<const Row> rows) {
  const auto row =
      std::ranges::find_if(rows, [](const Row& other) { return other.cells.size() != kSide; });
  const auto failure = fail("sudoku.ragged_row", "row {row} has {count} cells instead of 9",
                            {{"row", row - rows.begin() + 1}, {"count", row->cells.size()}});
  return at_line(row->line, failure.error());
}

using Texts = std::array<std::string_view, kCellCount>;  // In reading order.

// "5" is a given, "u5" the player's digit, and "359" are marks.
Result<Puzzle> read_pencil_marks(const Texts& texts) {
  Puzzle puzzle{.marks = Marks{}};
  for (const Cell cell : kCells) {
    const std::string_view text = texts[place_of(cell)];
    const bool entered = text.size() == 2 && text.front() == 'u';
    const auto digits = parse_digits(text.substr(entered ? 1 : 0), kSide);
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
  if (std::ranges::all_of(texts, is_sukaku_cell)) return read_sukaku(texts);
  const auto is_long = [](std::string_view text) { return text.size() > 1; };
  const auto is_blank = [](std::string_view text) {
    return text.empty() || text == "." || text == "0";
  };
  if (std::ranges::any_of(texts, is_long) && std::ranges::none_of(texts, is_blank)) {
    return read_pencil_marks(texts);
  }
  std::string symbols;
  for (const Cell cell : kCells) {
    if (is_long(texts[place_of(cell)])) return stray_text(texts[place_of(cell)], cell);
    symbols += texts[place_of(cell)].empty() ? "." : texts[place_of(cell)];
  }
  return read_givens(symbols);
}

// Every error of `read_cells` is a `stray_text`, which names its cell.
Cell cell_at_fault(const Error& error) {
  const auto named = std::ranges::find(error.details, "cell", &Detail::name);
  return *parse_cell(std::get<std::string>(named->value), kSide);
}

}  // namespace

bool Row::has(std::string_view cell) const { return std::ranges::contains(cells, cell); }

bool Row::is_vacant() const { return std::ranges::none_of(cells, is_filled_cell); }

bool Row::could_start_grid() const {
  const auto count = std::ranges::count_if(cells, is_cell);
  return has("") || (cells.size() >= kSide - 2 && (cells.size() <= kSide + 2 || count == kSide));
}

bool Row::numbers_columns_of(const Row& below) const {
  if (below.cells.size() <= kSide || (cells.size() > kSide && !cells.front().empty())) return false;
  const std::string& label = below.cells.front();
  return (label == "0" || label == "1" || !is_cell(label)) && is_numbering(join(cells, ""));
}

bool is_rule(std::string_view line) {
  return line.find_first_not_of(" \t-=_~*+|!.:',;\"`") == std::string_view::npos &&
         line.find_first_of("-=_~*+`") != std::string_view::npos;
}

std::optional<Cells> split_cells(std::string_view line) {
  auto cells = split_fields(line);
  if (!cells) cells = split_groups(line);
  if (is_prose(line)) return cells && holds_a_row(*cells) ? cells : std::nullopt;
  return cells ? cells : split_characters(join(words(line, kSpacing), ""));
}

Result<Puzzle> read_rows(std::span<const Row> rows) {
  const auto first = first_column(rows);
  if (!first) return ragged(rows);

  Texts texts;
  for (const Cell cell : kCells)
    texts[place_of(cell)] = rows[row_of(cell)].cells[*first + col_of(cell)];
  auto puzzle = read_cells(texts);
  if (puzzle) return puzzle;
  return at_line(rows[row_of(cell_at_fault(puzzle.error()))].line, puzzle.error());
}

}  // namespace quadrille::sudoku
