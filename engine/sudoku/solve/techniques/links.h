#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sudoku/solve/techniques/position.h"
#include "sudoku/solve/techniques/step.h"

namespace quadrille::sudoku {

// A digit in one cell, or somewhere in the cells where a box and a line cross.
struct Group {
  CellSet cells;
  Digit digit{};
  friend constexpr bool operator==(const Group&, const Group&) = default;
};

// If `from` is false, `to` is true: they are all that is left in a house, or else in a cell.
struct StrongLink {
  Group from;
  Group to;
  std::optional<House> house;

  [[nodiscard]] bool grouped() const { return from.cells.size() + to.cells.size() > 2; }
};

// The digit's strong links within houses, grouped ones too, each in both directions.
[[nodiscard]] std::vector<StrongLink> strong_links(const Position& position, Digit digit);

// Continues an alternating chain: a weak link from its last node, if it has one, and then `link`.
void add_link(std::vector<Node>& chain, const StrongLink& link, const Geometry& grid);

// What the scale adds for a chain's length, in tenths.
[[nodiscard]] int length_surcharge(int node_count);

}  // namespace quadrille::sudoku
