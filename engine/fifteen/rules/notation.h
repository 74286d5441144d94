#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

inline constexpr std::size_t kLongestText = 65'536;  // Far more than any layout of 400 tiles takes.

// Reads "1 2 3/4 5 6/7 0 8", and the same with commas, tabs or brackets, with a row on each line,
// with `_` for the gap, or as the flat list of a square. The board may be unsolvable.
[[nodiscard]] Result<Board> parse_board(std::string_view text);
[[nodiscard]] std::string format_board(const Board& board);

// One row as it was typed, before anything is known of its board.
struct TypedRow {
  std::vector<int> tiles;
  std::vector<int> empty_fields;  // A spreadsheet's empty cells, one of which may be the gap.
};
[[nodiscard]] Result<std::vector<TypedRow>> parse_rows(std::string_view text);
[[nodiscard]] Result<Board> board_of(std::vector<TypedRow> rows);
[[nodiscard]] std::unexpected<Error> bad_tile(std::string_view text, std::size_t row);

// Several tiles in a line, slid at once: "R3".
struct Push {
  Direction direction;
  int count = 1;

  bool operator==(const Push&) const = default;
};

[[nodiscard]] Result<Push> parse_push(std::string_view text);
// Reads "R3DL2", in either case and with or without spaces.
[[nodiscard]] Result<std::vector<Push>> parse_pushes(std::string_view text);
// Tells pasted moves, even faulty ones, from a pasted board.
[[nodiscard]] bool looks_like_moves(std::string_view text);
[[nodiscard]] std::string format_push(Push push);
// One letter a move.
[[nodiscard]] std::string format_path(std::span<const Direction> path);

}  // namespace quadrille::fifteen
