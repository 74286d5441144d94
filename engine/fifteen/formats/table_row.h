#pragma once

#include <optional>
#include <string>
#include <string_view>

// Finds the tiles among whatever else a line of a table holds.
namespace quadrille::fifteen {

// More words than numbers, where a mistyped board has more numbers.
[[nodiscard]] bool is_prose(std::string_view line);

// The tiles of a word with one character for each, such as "123405786".
[[nodiscard]] std::optional<std::string> packed_board(std::string_view line);

// The field that is a whole board, if the line has others beside it or it is packed.
[[nodiscard]] std::optional<std::string> board_field(std::string_view line);

// One row of a board, a tile a field.
struct BareRow {
  std::string text;        // With plain numbers, and empty fields for the words around them.
  std::string annotation;  // The one next to the tiles, which may be a mistyped tile after all.
};

// Nothing if the line is no such row.
[[nodiscard]] std::optional<BareRow> bare_row(std::string_view line);

}  // namespace quadrille::fifteen
