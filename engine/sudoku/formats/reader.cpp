#include "sudoku/formats/reader.h"

#include <algorithm>
#include <utility>

#include "io/plain_text.h"
#include "io/plain_text.h"
#include "core/text.h"
#include "sudoku/formats/one_line.h"
#include "sudoku/formats/row.h"
#include "sudoku/formats/symbols.h"

namespace quadrille::sudoku {
namespace {

// No puzzle starts this far into its line, and splitting megabytes of junk would take seconds.
constexpr std::size_t kLongestUsefulLine = 20'000;

bool starts_xml(std::string_view text) {
  return text.starts_with("<?xml") || text.starts_with("<opensudoku");
}

// A row may start with a spreadsheet's "#N/A" or "#REF!".
bool is_comment(std::string_view text) {
  if (is_remark(text) || text.starts_with("\"#") || text.starts_with("//")) return true;
  return text.starts_with('#') && (text.size() > kLongestUsefulLine || !split_cells(text));
}

bool is_drawn_in_a_field(std::string_view field) {
  const auto symbols = std::ranges::count_if(field, is_cell_symbol);
  return field.contains('\n') && symbols > kMostOfAPuzzle &&
         symbols > std::ranges::count_if(field, is_letter);
}

bool is_full_grid(const Found<Puzzle>& found) {
  return found.item && filled_cells(found.item->givens) == kCells;
}

std::unexpected<Error> not_a_puzzle(std::string_view text) {
  return fail("sudoku.not_a_puzzle", "'{text}' is not a puzzle", {{"text", text}});
}

}  // namespace

void PuzzleReader::read_line(const Line& line, Findings<Puzzle>& out) {
  if (!xml_ && section_ != Section::kOther && !joiner_.is_waiting()) {
    // The short way for most lines of most large files.
    if (const auto givens = parse_board(line.text))
      return add_one_line(line.number, Puzzle{*givens}, out);
  }
  joiner_.feed(line, [&](const Line& joined) { read_joined(joined, out); });
}

bool PuzzleReader::holds_a_puzzle(std::string_view text) {
  return !is_rule(text) && read_one_line(text);
}

void PuzzleReader::read_joined(const Line& line, Findings<Puzzle>& out) {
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
  if (line.text.contains('\n')) return read_tall_row(to_plain_text(line.text), line.number, out);
  read_text(to_plain_text(line.text), line.number, out);
}

// A table's row with line ends in its fields. One of them may be a grid, which gives way to
// another field's puzzle if it is full.
void PuzzleReader::read_tall_row(std::string text, int line, Findings<Puzzle>& out) {
  Findings<Puzzle> drawn;
  for (const std::string_view field : split(text, '"')) {
    if (!is_drawn_in_a_field(field) || !std::ranges::all_of(drawn, is_full_grid)) continue;
    PuzzleReader reader;
    drawn = read_all(reader, field);
  }
  std::ranges::replace(text, '\n', ' ');
  if (drawn.empty() || (is_full_grid(drawn.front()) && read_one_line(text))) {
    return read_text(text, line, out);
  }
  for (auto& [_, puzzle] : drawn) {
    if (!puzzle) puzzle.error().line = line;
    add_one_line(line, std::move(puzzle), out);
  }
}

void PuzzleReader::end_of_lines(Findings<Puzzle>& out) {
  joiner_.finish([&](const Line& held) { read_joined(held, out); });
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

  auto cells = split_cells(text.substr(0, text.find(" #")));
  if (!cells) return read_prose(trimmed, line, out);
  read_row({.line = line, .cells = *std::move(cells)}, out);
}

void PuzzleReader::read_row(Row row, Findings<Puzzle>& out) {
  if (row.cells.empty()) return grid_.blank_line(out);
  if (grid_.rows().empty() && !row.could_start_grid()) {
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
  Row row{.line = line, .cells = split_cells(text).value_or(std::vector<std::string>())};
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
