#include "sudoku/formats/reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"
#include "io/plain_text.h"
#include "sudoku/formats/fpuzzles.h"
#include "sudoku/formats/one_line.h"
#include "sudoku/formats/opensudoku.h"
#include "sudoku/formats/row.h"
#include "sudoku/formats/sukaku.h"

namespace quadrille::sudoku {
namespace {

constexpr std::array<std::string_view, 1> kXmlItems{"game"};

// Simple Sudoku lists a saved game's moves under its grid: "I063" enters a digit, and "E80002"
// excludes one.
bool is_saved_move(std::string_view text) {
  return text.size() >= 4 && text.size() <= 7 && (text[0] == 'I' || text[0] == 'E') &&
         std::ranges::all_of(text.substr(1), is_digit);
}

// A row may start with a spreadsheet's "#N/A" or "#REF!".
bool is_comment(std::string_view text) {
  if (is_comment_line(text) || text.starts_with("\"#") || text.starts_with("//")) return true;
  return text.starts_with('#') && (text.size() > kLongestLine || !split_cells(text));
}

bool is_full_grid(const Result<Puzzle>& puzzle) {
  return puzzle && filled_cells(puzzle->givens) == kCells;
}

}  // namespace

PuzzleReader::PuzzleReader()
    : Reader(
          {"sudoku.unknown_file",
           "81 cells on a line or in a grid, .sdk, .sdm, .sdx, .ss, CSV, JSON, ipuz, Sukaku, "
           "pencil marks, HoDoKu's library lines, OpenSudoku, f-puzzles, links and Solo's IDs"}) {}

void PuzzleReader::read_line(const Line& line) {
  last_line_ = line.number;
  if (expects_json() && XmlElements::is_start(line.text, "opensudoku")) {
    grid_.close(out());
    xml_.emplace(kXmlItems, "sudoku.bad_xml");
  }
  if (!xml_) return read_plain_line(line);
  xml_->read_line(line, xml_sink());
  if (xml_->has_ended()) end_document();
}

XmlElements::Sink PuzzleReader::xml_sink() {
  return [this](const Found<XmlElement>& game) {
    xml_has_games_ = true;
    emit(game.line, game.item.and_then(read_opensudoku_game));
  };
}

void PuzzleReader::read_plain_line(const Line& line) {
  if (section_ != Section::kOther && !joiner_.is_waiting()) {
    // The short way for most lines of most large files.
    const auto givens = parse_board(line.text);
    if (givens && !is_sukaku_cell(line.text.substr(0, kSide))) {
      return add_one_line(line.number, Puzzle{*givens});
    }
  }
  joiner_.feed(line, [&](const Line& joined) { read_joined(joined); });
}

bool PuzzleReader::holds_a_puzzle(std::string_view text) {
  return !is_rule(text) && read_one_line(text);
}

void PuzzleReader::read_joined(const Line& line) {
  // A link may be of any length.
  if (auto linked = is_comment(trim(line.text)) ? std::nullopt : read_fpuzzles_link(line.text)) {
    return add_one_line(line.number, *std::move(linked));
  }
  if (line.text.size() > kLongestLine && !is_comment(line.text)) {
    const auto puzzle = read_one_line(trim(line.text).substr(0, kLongestLine));
    return add_one_line(line.number, puzzle && *puzzle ? *puzzle : not_a_puzzle(line.text));
  }
  if (line.text.contains('\n')) return read_tall_row(to_plain_text(line.text), line.number);
  read_text(to_plain_text(line.text), line.number);
}

// A table's row with line ends in its fields. One of them may be a grid, which gives way to
// another field's puzzle if it is full.
void PuzzleReader::read_tall_row(std::string text, int line) {
  std::optional<Result<Puzzle>> drawn;
  for (const std::string_view field : split(text, '"')) {
    if (is_drawn_grid(field) && (!drawn || is_full_grid(*drawn))) drawn = read_one_puzzle(field);
  }
  std::ranges::replace(text, '\n', ' ');
  if (!drawn || (is_full_grid(*drawn) && read_one_line(text))) return read_text(text, line);
  add_one_line(line, *std::move(drawn));
}

void PuzzleReader::end_of_lines() {
  joiner_.finish([&](const Line& held) { read_joined(held); });
  end_document();
  grid_.close(out());
}

// `text` is not trimmed, because a tab at either end stands for a blank cell.
void PuzzleReader::read_text(std::string_view text, int line) {
  const std::string_view trimmed = trim(text);
  if (is_comment(trimmed) || enter_section(trimmed) || section_ == Section::kOther) return;
  if (is_rule(trimmed)) return read_rule(trimmed, line);
  if (layout_ == Layout::kGrids && is_saved_move(trimmed)) return;
  if (auto cells = sukaku_cells(text, kSide)) return read_row({line, *std::move(cells)});
  if (auto puzzle = read_one_line(text)) return add_one_line(line, *std::move(puzzle));

  auto cells = split_cells(text.substr(0, text.find(" #")));
  if (!cells) return read_prose(trimmed, line);
  read_row({.line = line, .cells = *std::move(cells)});
}

void PuzzleReader::read_row(Row row) {
  if (row.cells.empty()) return grid_.blank_line(out());
  if (grid_.rows().empty() && !row.could_start_grid()) {
    return add_one_line(row.line, wrong_length(row.cells.size()));
  }
  const bool is_lone_among_lines = layout_ == Layout::kOneALine && grid_.rows().empty();
  if (!row.is_vacant() && !is_lone_among_lines) layout_ = Layout::kGrids;
  const auto above = std::exchange(rule_or_row_, std::nullopt);
  if (above && above->line == row.line - 1 && row.has(above->cells[0])) grid_.add(*above, out());
  grid_.add(std::move(row), out());
}

void PuzzleReader::read_prose(std::string_view text, int line) {
  if (layout_ == Layout::kOneALine) return add_one_line(line, not_a_puzzle(text));
  grid_.blank_line(out());
  pass_over_title(line, not_a_puzzle(text).error());
}

void PuzzleReader::add_one_line(int line, Result<Puzzle> puzzle) {
  grid_.close(out());
  layout_ = Layout::kOneALine;
  emit(line, std::move(puzzle));
}

bool PuzzleReader::enter_section(std::string_view text) {
  if (text.size() < 3 || text.front() != '[' || text.back() != ']' || !is_letter(text[1])) {
    return false;
  }
  const bool is_puzzle = to_lower(text) == "[puzzle]";
  if (!is_puzzle && section_ == Section::kNone) return false;
  grid_.close(out());
  section_ = is_puzzle ? Section::kPuzzle : Section::kOther;
  return true;
}

// Nine dashes are an empty row in a grid whose blanks are dashes, and else a rule.
void PuzzleReader::read_rule(std::string_view text, int line) {
  Row row{.line = line, .cells = split_cells(text).value_or(std::vector<std::string>())};
  if (row.cells.size() != kSide || std::ranges::count(row.cells, row.cells[0]) != kSide) return;
  const auto has_such_blanks = [&](const Row& other) { return other.has(row.cells[0]); };
  if (std::ranges::any_of(grid_.rows(), has_such_blanks)) {
    grid_.add(std::move(row), out());
  } else {
    rule_or_row_ = std::move(row);
  }
}

void PuzzleReader::end_document() {
  if (!xml_) return;
  xml_->finish(xml_sink());
  if (!std::exchange(xml_has_games_, false)) {
    emit(last_line_, fail("sudoku.no_games", "the XML holds no OpenSudoku games"));
  }
  layout_ = Layout::kGrids;
  xml_.reset();
}

Result<Puzzle> read_one_puzzle(std::string_view text) {
  PuzzleReader reader;
  FoundItems<Puzzle> found = first_items(reader, text, 1);
  if (found.empty()) return not_a_puzzle(text);
  if (!found.front().item) found.front().item.error().line = 0;
  return std::move(found.front().item);
}

}  // namespace quadrille::sudoku
