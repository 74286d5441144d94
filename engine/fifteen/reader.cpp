#include "fifteen/reader.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/remark.h"
#include "core/text.h"

namespace quadrille::fifteen {
namespace {

// The board among a table's other columns, or else the whole line.
std::string_view board_field(std::string_view line) {
  for (const char separator : {'"', '\t', ';', ','}) {
    const auto fields = split(line, separator);
    const auto is_board = [](std::string_view field) {
      return field.contains('/') && words(field.substr(0, field.find('/')), " ,").size() >= 2;
    };
    if (fields.size() > 1 && std::ranges::count_if(fields, is_board) == 1) {
      return *std::ranges::find_if(fields, is_board);
    }
  }
  return line;
}

// More words than numbers, where a mistyped board has more numbers.
bool is_prose(std::string_view line) {
  constexpr std::size_t kLongestTitle = 1000;
  if (line.size() > kLongestTitle) return false;
  const auto all = words(line, " \t,;\"");
  const auto is_number = [](std::string_view word) {
    return is_digit(word.front()) && is_digit(word.back());
  };
  return std::ranges::count_if(all, is_number) * 2 <= std::ssize(all);
}

// "#Monday" counts too, but a spreadsheet's "#N/A" among tiles does not.
bool is_comment(std::string_view line) {
  return is_remark(line) || (line.starts_with('#') && is_prose(line));
}

}  // namespace

void BoardReader::read_line(const Line& line, Findings<Board>& out) {
  if (is_comment(trim(line.text))) return;
  const std::string_view text = board_field(line.text);
  auto rows = parse_rows(text);
  if (rows && rows->empty()) {
    after_blank_line_ = true;
    if (!row_error_ && board_of(rows_)) finish_board(out);
    return;
  }
  if (!rows && !has_begun_ && is_prose(text)) {
    if (!title_) title_ = {line.number, pass_on(rows)};
    return;
  }
  has_begun_ = true;
  if (rows && rows->size() == 1 && !is_flat_board(rows->front())) {
    read_row(std::move(rows->front()), line.number, out);
  } else if (!rows && !text.contains('/') && !is_prose(text)) {
    read_bad_row(rows.error(), line.number, out);
  } else {
    finish_board(out);
    out.push_back({line.number, std::move(rows).and_then(board_of)});
  }
  after_blank_line_ = false;
}

void BoardReader::end_of_lines(Findings<Board>& out) {
  finish_board(out);
  if (!has_begun_ && title_) out.push_back(*title_);
}

void BoardReader::read_row(TypedRow row, int line, Findings<Board>& out) {
  if (begins_a_board(row)) finish_board(out);
  if (rows_.empty()) first_line_ = line;
  rows_.push_back(std::move(row));
}

// It stands in for its row, so that one mistyped tile is one error and not a heap of fragments.
void BoardReader::read_bad_row(const Error& error, int line, Findings<Board>& out) {
  if (row_error_ || after_blank_line_ || board_of(rows_)) finish_board(out);
  read_row({}, line, out);
  row_error_ = at_line(line, error).error();
}

int BoardReader::tiles_seen_before(const TypedRow& row) const {
  return static_cast<int>(std::ranges::count_if(row.tiles, [&](int tile) {
    return std::ranges::any_of(rows_, [&](const TypedRow& earlier) {
      return std::ranges::find(earlier.tiles, tile) != earlier.tiles.end();
    });
  }));
}

// One tile seen before may be a slip of the hand, unless the board was over anyway.
bool BoardReader::begins_a_board(const TypedRow& row) const {
  const int repeats = tiles_seen_before(row);
  return repeats > 1 || std::ssize(rows_) > 2 * kMaxSide ||
         (repeats == 1 && (after_blank_line_ || board_of(rows_)));
}

// Too long for a row, or the 9 or 16 cells of a square with no tile that would need more rows.
bool BoardReader::is_flat_board(const TypedRow& row) const {
  const auto count = std::ssize(row.tiles);
  if (count > kMaxSide) return true;
  const bool continues_board =
      !rows_.empty() && std::ssize(rows_.back().tiles) == count && tiles_seen_before(row) == 0;
  return (count == 9 || count == 16) && std::ranges::max(row.tiles) < count && !continues_board;
}

void BoardReader::finish_board(Findings<Board>& out) {
  if (rows_.empty()) return;
  out.push_back({first_line_, row_error_ ? std::unexpected(*row_error_) : board_of(rows_)});
  rows_.clear();
  row_error_.reset();
}

Result<Board> read_one_board(std::string_view text) {
  auto whole = parse_board(text);
  if (whole) return whole;
  BoardReader reader;
  const auto found = read_all(reader, text);
  const bool all_sound = !found.empty() && std::ranges::all_of(found, [](const Found<Board>& one) {
    return one.item.has_value();
  });
  return all_sound ? found.front().item : whole;
}

}  // namespace quadrille::fifteen
