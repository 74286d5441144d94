#include "fifteen/formats/reader.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <string_view>
#include <utility>

#include "core/text.h"
#include "fifteen/formats/table_row.h"
#include "io/plain_text.h"

namespace quadrille::fifteen {
namespace {

// "#Monday" counts too, but a spreadsheet's "#N/A" among tiles does not.
bool is_comment(std::string_view line) {
  return is_comment_line(line) || (line.starts_with('#') && is_prose(line));
}

// The border of a drawn board, or the line under a Markdown table's header.
bool is_rule(std::string_view line) {
  return line.find_first_not_of(" -=+|:") == std::string_view::npos &&
         (line.contains("--") || line.contains("=="));
}

bool numbers_columns(const TypedRow& row) {
  return row.empty_fields == std::vector{0} &&
         std::ranges::equal(row.tiles, std::views::iota(0, static_cast<int>(row.tiles.size())));
}

// "12." or "#12:" before a board, but not the first tile of "1. 0. 2.".
std::string_view without_number(std::string_view line) {
  const std::string_view text = trim(line, " #");
  const std::size_t end = text.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos) return line;
  const std::string_view rest = text.substr(end + 1);
  const bool is_number = std::string_view(".:)").contains(text[end]) && !rest.contains(text[end]) &&
                         (rest.empty() || is_space(rest.front()));
  return is_number ? rest : line;
}

bool is_each_tile_once(std::span<const int> tiles) {
  return std::ranges::is_permutation(tiles, std::views::iota(0, static_cast<int>(tiles.size())));
}

}  // namespace

BoardReader::BoardReader()
    : Reader({"fifteen.unknown_file", "boards as text, in rows or on one line, CSV and JSON"}) {}

void BoardReader::read_line(const Line& line) {
  joiner_.feed(line, [&](const Line& joined) { read_joined(joined); });
}

// Four tiles without a slash may be one row of a board.
bool BoardReader::holds_a_board(std::string_view text) {
  const auto board = parse_board(board_field(text).value_or(std::string(text)));
  return board && (board->cells() > 4 || text.contains('/'));
}

void BoardReader::read_joined(const Line& line) {
  const std::string plain(without_number(to_plain_text(line.text)));
  if (is_comment(trim(plain)) || is_rule(plain)) return;
  // "4x4" is a size, which the rows will show anyway.
  if (parse_size(trim(plain, " \t,;"))) return finish_board();
  const auto field = board_field(plain);
  const auto bare = field ? std::nullopt : bare_row(plain);
  std::string_view text = bare ? bare->text : (field ? *field : plain);
  text = text.substr(0, text.find(" # "));
  auto rows = parse_rows(text);
  if (rows && rows->empty()) {
    after_blank_line_ = true;
    if (!row_error_ && board_of(rows_)) finish_board();
    return;
  }
  if (!rows && !has_begun_ && is_prose(text)) {
    return pass_over_title(line.number, rows.error());
  }
  has_begun_ = true;
  if (rows) {
    drop_size_line(rows->front().tiles.size());
    drop_numbers_beside(*rows);
  }
  if (rows && rows->size() == 1 && !is_flat_board(rows->front())) {
    read_row(std::move(rows->front()), line.number);
    if (bare && !bare->annotation.empty()) {
      doubts_.back() =
          at_line(line.number, bad_tile(bare->annotation, rows_.size()).error()).error();
    }
  } else if (!rows && !field && is_bad_row(text)) {
    read_bad_row(rows.error(), line.number);
  } else {
    finish_board();
    emit(line.number, std::move(rows).and_then(board_of));
  }
  after_blank_line_ = false;
}

void BoardReader::end_of_lines() {
  joiner_.finish([&](const Line& held) { read_joined(held); });
  finish_board();
}

void BoardReader::read_row(TypedRow row, int line) {
  drop_label(row);
  if (begins_a_board(row)) finish_board();
  if (rows_.empty()) first_line_ = line;
  rows_.push_back(std::move(row));
  doubts_.resize(rows_.size());
}

// Lone numbers above a row are a size, a count of boards or a board's number. So are two that are
// the size of the board which this row of `width` tiles begins.
void BoardReader::drop_size_line(std::size_t width) {
  const auto is_heading = [&](const TypedRow& row) {
    const auto& tiles = row.tiles;
    if (tiles.size() == 1) return width > 1 && (width > 2 || row.empty_fields.empty());
    return tiles.size() == 2 && (width > 2 || tiles[0] == tiles[1]) &&
           (std::ranges::contains(tiles, static_cast<int>(width)) ||
            std::cmp_equal(std::int64_t{tiles[0]} * tiles[1], width));
  };
  if (row_error_ || !std::ranges::all_of(rows_, is_heading)) return;
  rows_.clear();
  doubts_.clear();
}

// Papers put a number before each board, and such figures as the solution's length after it.
void BoardReader::drop_numbers_beside(std::vector<TypedRow>& rows) {
  std::vector<int>& tiles = rows.front().tiles;
  if (rows.size() > 1) {
    std::vector<TypedRow> bare = rows;
    bare.front().tiles.erase(bare.front().tiles.begin());
    if (tiles.size() == rows[1].tiles.size() + 1 && board_of(bare)) rows = std::move(bare);
    return;
  }
  // The ninth of a list of 3x3 boards looks like a row of ten, the sixteenth of 4x4 like one of 17.
  if (!rows_.empty() || (is_each_tile_once(tiles) && !has_numbered_boards_)) return;
  for (const std::size_t count : {49, 36, 25, 16, 9}) {
    for (const std::size_t first : {1, 0}) {
      const bool fits =
          count > 9 ? first + count <= tiles.size() : first == 1 && tiles.size() == 10;
      if (!fits || !is_each_tile_once(std::span(tiles).subspan(first, count))) continue;
      const auto board = std::span(tiles).subspan(first, count);
      rows.front() = {.tiles = {board.begin(), board.end()}};
      has_numbered_boards_ = true;
      return;
    }
  }
}

void BoardReader::drop_label(TypedRow& row) {
  if (row.tiles.empty() || std::ranges::contains(row.empty_fields, 0)) return;
  if (rows_.size() == 1 && numbers_columns(rows_.front()) && row.tiles.front() == 0) {
    rows_.clear();
    is_numbered_ = true;
  }
  if (!is_numbered_ || row.tiles.front() != std::ssize(rows_)) return;
  row.tiles.erase(row.tiles.begin());
  row.empty_fields.insert(row.empty_fields.begin(), 0);
}

// Rather than a whole board with a fault, which is answered at once.
bool BoardReader::is_bad_row(std::string_view text) const {
  if (text.size() > kLongestText || text.contains('/') || is_prose(text)) return false;
  const auto count = std::ssize(words(text, " \t,;|"));
  return !rows_.empty() || (count != 9 && count != 16 && count <= kMaxSide);
}

// It stands in for its row, so that one mistyped tile is one error and not a heap of fragments.
void BoardReader::read_bad_row(const Error& error, int line) {
  if (row_error_ || after_blank_line_ || board_of(rows_)) finish_board();
  read_row({}, line);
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
         (row.tiles.size() == 1 && board_of(rows_)) ||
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

// A row that is shorter than another may have lost a tile to its annotation.
Result<Board> BoardReader::board_so_far() const {
  if (row_error_) return std::unexpected(*row_error_);
  auto board = board_of(rows_);
  for (std::size_t row = 0; !board && row < rows_.size(); ++row) {
    const auto is_longer = [&](const TypedRow& other) {
      return other.tiles.size() > rows_[row].tiles.size();
    };
    if (doubts_[row] && std::ranges::any_of(rows_, is_longer))
      return std::unexpected(*doubts_[row]);
  }
  return board;
}

void BoardReader::finish_board() {
  if (rows_.empty()) return;
  emit(first_line_, board_so_far());
  rows_.clear();
  doubts_.clear();
  row_error_.reset();
  is_numbered_ = false;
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
