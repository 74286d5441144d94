#include "sudoku/formats/writer.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "sudoku/formats/fpuzzles.h"
#include "sudoku/formats/opensudoku.h"

namespace quadrille::sudoku {
namespace {

// A rule's corner at its left, between two boxes and at its right.
using Corners = std::string_view;

struct Frame {
  Corners top;
  Corners middle;
  Corners bottom;
};

// Columns as wide as their widest cell, and bars and rules around the boxes.
std::string draw(const PerCell<std::string>& texts, const Frame& frame) {
  std::array<std::size_t, kSide> widths{};
  for (const Cell cell : kCells) {
    widths[col_of(cell)] = std::max(widths[col_of(cell)], texts[cell].size());
  }
  const auto rule = [&](Corners corners) {
    std::string line;
    for (int col = 0; col < kSide; ++col) {
      if (col % 3 == 0) line += concat(corners[col == 0 ? 0 : 1], '-');
      line.append(widths[col] + 1, '-');
    }
    return concat(line, corners[2], '\n');
  };

  std::string drawing;
  for (int row = 0; row < kSide; ++row) {
    if (row % 3 == 0) drawing += rule(row == 0 ? frame.top : frame.middle);
    for (int col = 0; col < kSide; ++col) {
      const std::string& text = texts[cell_at(row, col)];
      if (col % 3 == 0) drawing += "| ";
      drawing.append(text).append(widths[col] + 1 - text.size(), ' ');
    }
    drawing += "|\n";
  }
  return drawing + rule(frame.bottom);
}

Result<std::string> write_line(const Puzzle& puzzle) { return to_text(puzzle.givens); }

Result<std::string> write_grid(const Puzzle& puzzle) {
  PerCell<std::string> texts;
  for (const Cell cell : kCells) texts[cell] = to_char(puzzle.givens[cell]);
  return draw(texts, {.top = "+++", .middle = "+++", .bottom = "+++"});
}

Result<std::string> write_sdk(const Puzzle& puzzle) {
  const std::string cells = to_text(puzzle.givens);
  std::string text;
  for (std::size_t start = 0; start < cells.size(); start += kSide) {
    text += concat(cells.substr(start, kSide), '\n');
  }
  return text;
}

Result<std::string> write_pencil_marks(const Puzzle& puzzle) {
  const Board digits = puzzle.digits();
  const Marks candidates = puzzle.candidates();
  PerCell<std::string> texts;
  for (const Cell cell : kCells) {
    texts[cell] = to_text(digits[cell] == Digit::kNone ? candidates[cell] : DigitSet{digits[cell]});
    if (texts[cell].empty()) {
      return fail("sudoku.no_candidates", "no digit fits {cell}, which pencil marks cannot show",
                  {{"cell", to_text(cell)}});
    }
  }
  return draw(texts, {.top = "...", .middle = ":+:", .bottom = "'''"});
}

constexpr auto kFormats = std::to_array<Format>({
    {.name = "line", .extension = "txt", .write = write_line},
    {.name = "grid", .extension = "txt", .write = write_grid},
    {.name = "sdk", .extension = "sdk", .write = write_sdk},
    {.name = "pencilmarks",
     .extension = "txt",
     .write = write_pencil_marks,
     .holds = Holds::kCandidates},
    {.name = "opensudoku",
     .extension = "opensudoku",
     .write = write_opensudoku,
     .header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<opensudoku>\n"
               "  <name>Quadrille</name>\n",
     .footer = "</opensudoku>\n"},
    {.name = "opensudoku2",
     .extension = "opensudoku",
     .write = write_opensudoku2,
     .holds = Holds::kAll,
     .header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<opensudoku version=\"2\">\n"
               "  <folder name=\"Quadrille\" created=\"0\">\n",
     .footer = "  </folder>\n</opensudoku>\n"},
    {.name = "fpuzzles", .extension = "json", .write = write_fpuzzles_json, .holds_rules = true},
    {.name = "link", .extension = "txt", .write = write_fpuzzles_link, .holds_rules = true},
});

}  // namespace

std::span<const Format> formats() { return kFormats; }

Result<Format> find_format(std::string_view name) {
  const auto format = std::ranges::find(kFormats, name, &Format::name);
  if (format != kFormats.end()) return *format;
  return fail("sudoku.unknown_format", "there is no format '{name}'", {{"name", name}});
}

Result<std::string> write_puzzle(const Format& format, const Puzzle& puzzle) {
  if (format.holds_rules || puzzle.rules->is_classic()) return format.write(puzzle);
  return fail("sudoku.classic_format",
              "'{name}' holds only classic 9x9 puzzles; fpuzzles and link hold any",
              {{"name", format.name}});
}

std::vector<std::string_view> left_out(const Puzzle& puzzle, const Format& format) {
  std::vector<std::string_view> lost;
  if (format.holds == Holds::kAll) return lost;
  const bool shows_candidates = format.holds == Holds::kCandidates;
  const bool has_entries = puzzle.entries != Board{};
  const Marks candidates = puzzle.candidates();
  const auto is_lone = [&](Cell cell) { return candidates[cell].size() == 1; };
  if (shows_candidates &&
      (has_entries || std::ranges::any_of(kCells - filled_cells(puzzle.givens), is_lone))) {
    lost.emplace_back("givens");
  }
  if (has_entries) lost.emplace_back("entries");
  if (!shows_candidates && puzzle.marks.value_or(Marks{}) != Marks{}) lost.emplace_back("marks");
  return lost;
}

Result<std::string> write_file(const Format& format, std::span<const Puzzle> puzzles) {
  std::string file(format.header);
  for (const Puzzle& puzzle : puzzles) {
    const auto text = write_puzzle(format, puzzle);
    if (!text) return text;
    file += concat(*text, '\n');
  }
  return concat(file, format.footer);
}

}  // namespace quadrille::sudoku
