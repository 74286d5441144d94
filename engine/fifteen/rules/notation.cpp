#include "fifteen/rules/notation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.h"
#include "io/plain_text.h"
#include "io/table.h"

namespace quadrille::fifteen {
namespace {

constexpr std::string_view kLetters = "UDLR";  // By Direction.
constexpr std::string_view kRowEnds = "/\r\n])";
constexpr std::string_view kBetweenTiles = " \t,;|[(\"'";

std::optional<int> parse_tile(std::string_view word) {
  return trim(word, "_-.*xX").empty() ? kGap : parse_whole_number(word);
}

// In a list, the comma before a row's bracket parts no fields.
std::vector<int> empty_fields_of(std::string_view row) {
  std::size_t separator = row.find_first_of("\t,;");
  if (separator == std::string_view::npos) separator = row.find('|');
  if (separator == std::string_view::npos || row.contains('[') || row.contains('(')) return {};
  std::vector<int> columns;
  for (int column = 0; const std::string_view field : split(row, row[separator])) {
    if (trim(field, " \t\"").empty()) columns.push_back(column);
    ++column;
  }
  return columns;
}

// The gap is an empty field of the shortest row, but none in the margin that another row has too.
void fill_in_gap(std::vector<TypedRow>& rows) {
  const auto has_gap = [](const TypedRow& row) { return std::ranges::contains(row.tiles, kGap); };
  if (std::ranges::any_of(rows, has_gap)) return;
  const auto [shortest, longest] =
      std::ranges::minmax_element(rows, {}, [](const TypedRow& row) { return row.tiles.size(); });
  const bool is_flat = rows.size() == 1;
  if (is_flat && shortest->empty_fields.size() != 1) return;
  for (int margin = 0; const int column : shortest->empty_fields) {
    if (!is_flat && std::ranges::contains(longest->empty_fields, column)) {
      ++margin;
    } else if (column - margin <= std::ssize(shortest->tiles)) {
      shortest->tiles.insert(shortest->tiles.begin() + (column - margin), kGap);
      return;
    }
  }
}

Result<Board> square_board_of(std::span<const int> tiles) {
  const auto side = static_cast<int>(std::lround(std::sqrt(tiles.size())));
  if (side * side != std::ssize(tiles)) {
    return fail("fifteen.not_square",
                "{count} tiles in one row make no square board; put / between the rows, "
                "up to {max}x{max}",
                {{"count", tiles.size()}, {"max", kMaxSide}});
  }
  return Board::from_tiles({side, side}, tiles);
}

}  // namespace

std::unexpected<Error> bad_tile(std::string_view text, std::size_t row) {
  return fail("fifteen.bad_tile", "'{text}' is not a tile's number",
              {{"text", text}, {"row", row}});
}

Result<std::vector<TypedRow>> parse_rows(std::string_view text) {
  if (text.size() > kLongestText) {
    return fail("fifteen.too_long", "this is too long for a board, which is at most {max}x{max}",
                {{"max", kMaxSide}});
  }
  const std::string plain = to_plain_text(text);
  std::vector<TypedRow> rows;
  for (const std::string_view line : words(plain, kRowEnds)) {
    TypedRow row{.empty_fields = empty_fields_of(line)};
    for (const std::string_view word : words(line, kBetweenTiles)) {
      const auto tile = parse_tile(word);
      if (!tile) return bad_tile(word, rows.size() + 1);
      row.tiles.push_back(*tile);
    }
    if (!row.tiles.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

Result<Board> board_of(std::vector<TypedRow> rows) {
  if (rows.empty()) return fail("fifteen.empty_board", "there are no tiles");
  fill_in_gap(rows);
  if (rows.size() == 1) return square_board_of(rows.front().tiles);

  const auto width = static_cast<int>(rows.front().tiles.size());
  std::vector<int> tiles;
  for (int number = 1; const TypedRow& row : rows) {
    if (std::ssize(row.tiles) != width) {
      return fail("fifteen.ragged_row", "row {row} has {count} cells, but row 1 has {width}",
                  {{"row", number}, {"count", row.tiles.size()}, {"width", width}});
    }
    tiles.insert(tiles.end(), row.tiles.begin(), row.tiles.end());
    ++number;
  }
  return Board::from_tiles({width, static_cast<int>(rows.size())}, tiles);
}

Result<Board> parse_board(std::string_view text) { return parse_rows(text).and_then(board_of); }

std::string format_board(const Board& board) {
  std::string text;
  for (int cell = 0; cell < board.cells(); ++cell) {
    if (cell > 0) text += cell % board.size().width == 0 ? '/' : ' ';
    append(text, board.at(cell));
  }
  return text;
}

Result<Push> parse_push(std::string_view text) {
  for (const Direction direction : kDirections) {
    if (text.empty() || to_lower(text[0]) != to_lower(kLetters[std::to_underlying(direction)])) {
      continue;
    }
    const auto count = text.size() == 1 ? 1 : parse_int(text.substr(1));
    if (count > 0) return Push{direction, *count};
  }
  return fail("fifteen.bad_move", "'{text}' is not a move: write U, D, L or R, as in R or R3",
              {{"text", text}});
}

Result<std::vector<Push>> parse_pushes(std::string_view text) {
  std::vector<Push> pushes;
  const std::string plain = to_plain_text(text);
  for (std::string_view rest : words(plain, " \t\r\n,;\"")) {
    while (!rest.empty()) {
      const auto digits_end = rest.find_first_not_of("0123456789", character_at(rest, 0).size());
      const std::string_view step = rest.substr(0, digits_end);
      const auto push = parse_push(step);
      if (!push) {
        return fail("fifteen.bad_step", "move {number}, '{text}', is not U, D, L or R with a count",
                    {{"number", pushes.size() + 1}, {"text", step}});
      }
      pushes.push_back(*push);
      rest.remove_prefix(step.size());
    }
  }
  return pushes;
}

bool looks_like_moves(std::string_view text) {
  const std::string_view bare = trim(text, " \t\r\n\"");
  return !bare.contains('/') && parse_push(bare.substr(0, 1)).has_value();
}

std::string format_push(Push push) {
  const char letter = kLetters[std::to_underlying(push.direction)];
  return push.count == 1 ? concat(letter) : concat(letter, push.count);
}

std::string format_path(std::span<const Direction> path) {
  std::string text;
  for (const Direction direction : path) text += kLetters[std::to_underlying(direction)];
  return text;
}

}  // namespace quadrille::fifteen
