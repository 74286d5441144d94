#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/solve/tile_routing.h"

namespace quadrille::fifteen {

// The method that people use: rows from the top until two are left, then those by columns.
// A line's last two tiles go in as a pair.
enum class Stage : std::uint8_t {
  kTile,         // Bring one tile home.
  kRowPark,      // Put the row's last tile on the home of the one before it.
  kRowJoin,      // Bring that one below it.
  kRowTurn,      // Turn the two in together.
  kRowUntangle,  // They are in the wrong order: take one out of the corner.
  kColumnPark,   // Put the column's lower tile on the upper one's home.
  kColumnJoin,   // Bring the upper one to its right.
  kColumnTurn,
  kColumnUntangle,
  kLastSquare,  // Turn the last three tiles round.
};

[[nodiscard]] std::string_view key_of(Stage stage);

struct Lesson {
  Stage stage;
  int line;                          // The row being worked on; in the last two rows, the column.
  std::vector<TileGoal> tile_goals;  // Of tiles that move. In a turn, the leading one is first.
  std::vector<int> locked;           // Cells that stay still.
  Path moves;                        // Never empty.
  // The pair's other tile, where the step takes only one somewhere.
  std::optional<Tile> partner;
  // The way round, where the step ends by turning tiles in a square of four cells.
  bool clockwise = false;
};

// The next step for a solvable board, or nothing at the goal.
//
// It has no memory, and needs none: the board alone fixes the step, a step's moves are the fewest
// for that step, and they never undo an earlier one. So each move that it names is progress,
// however often it is asked.
[[nodiscard]] std::optional<Lesson> next_lesson(const Board& board);

// Every lesson's moves, to the goal.
[[nodiscard]] Path solve_by_lessons(Board board);

// The cells that a tile passes through, starting with the one that it is on.
[[nodiscard]] std::vector<int> trail_of(Tile tile, Board board, std::span<const Direction> moves);

}  // namespace quadrille::fifteen
