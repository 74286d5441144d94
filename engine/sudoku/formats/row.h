#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// One line of a puzzle that takes nine.
struct Row {
  int line = 0;
  // As written, such as "5", ".", "u5" or "359"; empty for a spreadsheet's blank field. There may
  // be too few or too many, and labels or annotations beside them.
  std::vector<std::string> cells;

  [[nodiscard]] bool has(std::string_view cell) const;
  // Blank but for annotations: an empty row of the puzzle, or a spreadsheet's blank line.
  [[nodiscard]] bool is_vacant() const;
  // Near enough to nine cells to be a row with a slip in it, rather than a short line of cells.
  [[nodiscard]] bool could_start_grid() const;
  // Whether it is only the numbers of the columns, over a first row that has a label.
  [[nodiscard]] bool numbers_columns_of(const Row& below) const;
};

// A border or a line between bands: dashes and the like, without a digit.
[[nodiscard]] bool is_rule(std::string_view line);

// A line's cells. Nothing for a title, a caption or a table's header.
[[nodiscard]] std::optional<std::vector<std::string>> split_cells(std::string_view line);

// Nine rows of digits and blanks, or of pencil marks. An error has the line of the row at fault.
[[nodiscard]] Result<Puzzle> read_rows(std::span<const Row> rows);

}  // namespace quadrille::sudoku
