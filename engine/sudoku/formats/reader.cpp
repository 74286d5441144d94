#include "sudoku/formats/reader.h"

#include <algorithm>
#include <utility>

#include "core/remark.h"
#include "core/text.h"
#include "sudoku/formats/one_line.h"
#include "sudoku/formats/plain_text.h"
#include "sudoku/formats/row.h"
#include "sudoku/formats/symbols.h"

namespace quadrille::sudoku {
namespace {

// No puzzle starts this far into its line, and splitting megabytes of junk would take seconds.
constexpr std::size_t kLongestUsefulLine = 20'000;

bool starts_xml(std::string_view text) {
  return text.starts_with("<?xml") || text.starts_with("<opensudoku");
}

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("\"#") || text.starts_with("//") ||
         is_remark(text);
}

// Near enough to nine to be a row with a slip in it, rather than a short line of cells.
bool could_start_grid(const Row& row) {
  return row.has("") || (row.cells.size() >= kSide - 2 && row.cells.size() <= kSide + 2);
}

// A row of the grid with a word such as "n/a" in one cell.
bool has_a_slip(const Row& row) {
  const auto is_cell = [](const std::string& text) {
    return text.empty() || std::ranges::all_of(text, is_cell_symbol);
  };
  return row.cells.size() == kSide && std::ranges::count_if(row.cells, is_cell) == kSide - 1 &&
         std::ranges::count(row.cells, "") < kSide - 2;
}

std::unexpected<Error> not_a_puzzle(std::string_view text) {
  return fail("sudoku.not_a_puzzle", "'{text}' is not a puzzle", {{"text", text}});
}

}  // namespace

void PuzzleReader::read_line(const Line& line, Findings<Puzzle>& out) {
  if (!xml_ && section_ != Section::kOther) {  // The short way for most lines of most large files.
    if (const auto givens = parse_board(line.text))
      return add_one_line(line.number, Puzzle{*givens}, out);
  }
  if (!xml_ && starts_xml(trim(line.text))) {
    grid_.close(out);
    xml_.emplace();
  }
  if (xml_) {
    xml_->read_line(line, out);
    if (xml_->has_ended()) end_document(out);
    return;
  }
  if (line.text.size() > kLongestUsefulLine && !is_comment(line.text)) {
    const auto puzzle = read_one_line(trim(line.text).substr(0, kLongestUsefulLine));
    return add_one_line(line.number, puzzle && *puzzle ? *puzzle : not_a_puzzle(line.text), out);
  }
  read_text(to_plain_text(line.text), line.number, out);
}

void PuzzleReader::end_of_lines(Findings<Puzzle>& out) {
  end_document(out);
  grid_.close(out);
  if (layout_ == Layout::kUnknown && only_prose_) out.push_back(*std::move(only_prose_));
}

// `text` is not trimmed, because a tab at either end stands for a blank cell.
void PuzzleReader::read_text(std::string_view text, int line, Findings<Puzzle>& out) {
  const std::string_view trimmed = trim(text);
  if (is_comment(trimmed) || enter_section(trimmed, out) || section_ == Section::kOther) return;
  if (is_rule(trimmed)) return read_rule(trimmed, line, out);
  if (auto puzzle = read_one_line(text)) return add_one_line(line, *std::move(puzzle), out);

  const std::string_view uncommented = text.substr(0, text.find(" #"));
  Row row{.line = line, .cells = split_cells(uncommented)};
  if (is_prose(uncommented) && !has_a_slip(row)) return read_prose(trimmed, line, out);
  read_row(std::move(row), out);
}

void PuzzleReader::read_row(Row row, Findings<Puzzle>& out) {
  if (row.cells.empty()) return grid_.blank_line(out);
  if (grid_.rows().empty() && !could_start_grid(row)) {
    return add_one_line(row.line, wrong_length(row.cells.size()), out);
  }
  const bool is_lone_among_lines = layout_ == Layout::kLines && grid_.rows().empty();
  if (!row.is_vacant() && !is_lone_among_lines) layout_ = Layout::kGrids;
  const auto above = std::exchange(rule_or_row_, std::nullopt);
  if (above && above->line == row.line - 1 && row.has(above->cells[0])) grid_.add(*above, out);
  grid_.add(std::move(row), out);
}

void PuzzleReader::read_prose(std::string_view text, int line, Findings<Puzzle>& out) {
  if (layout_ == Layout::kLines) return add_one_line(line, not_a_puzzle(text), out);
  grid_.blank_line(out);
  if (!only_prose_) only_prose_ = {line, not_a_puzzle(text)};
}

void PuzzleReader::add_one_line(int line, Result<Puzzle> puzzle, Findings<Puzzle>& out) {
  grid_.close(out);
  layout_ = Layout::kLines;
  out.emplace_back(line, std::move(puzzle));
}

bool PuzzleReader::enter_section(std::string_view text, Findings<Puzzle>& out) {
  if (text.size() < 3 || text.front() != '[' || text.back() != ']' || !is_letter(text[1])) {
    return false;
  }
  const bool is_puzzle = to_lower(text) == "[puzzle]";
  if (!is_puzzle && section_ == Section::kNone) return false;
  grid_.close(out);
  section_ = is_puzzle ? Section::kPuzzle : Section::kOther;
  return true;
}

// Nine dashes are an empty row in a grid whose blanks are dashes, and else a rule.
void PuzzleReader::read_rule(std::string_view text, int line, Findings<Puzzle>& out) {
  Row row{.line = line, .cells = split_cells(text)};
  if (row.cells.size() != kSide || std::ranges::count(row.cells, row.cells[0]) != kSide) return;
  const auto has_such_blanks = [&](const Row& other) { return other.has(row.cells[0]); };
  if (std::ranges::any_of(grid_.rows(), has_such_blanks)) {
    grid_.add(std::move(row), out);
  } else {
    rule_or_row_ = std::move(row);
  }
}

void PuzzleReader::end_document(Findings<Puzzle>& out) {
  if (!xml_) return;
  xml_->finish(out);
  layout_ = Layout::kGrids;
  xml_.reset();
}

}  // namespace quadrille::sudoku
