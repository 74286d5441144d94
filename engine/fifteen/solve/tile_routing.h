#pragma once

#include <span>

#include "fifteen/rules/board.h"

// The fewest moves that take a few tiles somewhere, whatever becomes of the rest. Each function
// expects that there is a way.
namespace quadrille::fifteen {

// A tile, and the cell to take it to.
struct TileGoal {
  Tile tile;
  int target;
};

// Moves one tile, and none on the `locked` cells.
[[nodiscard]] Path carry_tile(const Board& board, TileGoal tile_goal, std::span<const int> locked);
// Brings the gap to the nearest of `targets`.
[[nodiscard]] Path walk_gap(const Board& board, std::span<const int> targets,
                            std::span<const int> locked);
// Brings each tile to its target with the gap kept to the few cells of `window`.
[[nodiscard]] Path arrange_within(const Board& board, std::span<const TileGoal> tile_goals,
                                  std::span<const int> window);

}  // namespace quadrille::fifteen
