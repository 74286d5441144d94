#pragma once
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "io/unknown_format.h"
#include "mines/rules/game.h"

namespace quadrille::mines {

// A layout, with its first click if the file names one.
struct Board {
  Layout layout;
  std::optional<Pos> start;
};

// A game as it was played, here or in another program.
struct Replay {
  State end;
  std::vector<Move> moves;
  std::vector<std::int64_t> times;  // Of each move, in milliseconds from the first opening.
  int wasted = 0;                   // Clicks that did nothing.
};

// What a Minesweeper file holds.
using Document = std::variant<Board, Position, Replay>;

// Null for a position, which does not show its mines.
[[nodiscard]] const Layout* layout_in(const Document& document);
// The first click, where the file has one.
[[nodiscard]] std::optional<Pos> start_in(const Document& document);
// A board gives what its first click shows, and a replay its last position.
[[nodiscard]] Position position_in(const Document& document);

inline constexpr KnownFormats kKnownFormats{"mines.unknown_format",
                                            "a grid, .mine, MBF, RAWVF, AVF, EVF, RMV and JSON"};

[[nodiscard]] std::unexpected<Error> cut_off(std::string_view format);
[[nodiscard]] std::unexpected<Error> damaged(std::string_view format, std::string_view cause);

}  // namespace quadrille::mines
