#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.h"

// The sliding puzzle as checkboxes and CSS selectors. docs/no-script.md explains the trick.
namespace quadrille::fifteen::page {

enum class Axis : std::uint8_t { kX, kY };

// A line between two columns (kX) or two rows (kY). Each tile has a checkbox for each line, checked
// while the tile is past it, so a move toggles exactly one box.
struct GridLine {
  Axis axis;
  int after;  // The column or row before the line, from 0.

  [[nodiscard]] bool is_passed_at(Pos at) const {
    return (axis == Axis::kX ? at.col : at.row) > after;
  }
  [[nodiscard]] std::string class_name() const;
};

// In the order in which a tile must hold their boxes.
[[nodiscard]] std::vector<GridLine> grid_lines(Size size);

// The rules that place the tiles, offer the legal moves alone and detect the goal. They set --x,
// --y, --home-x and --home-y on each `.tile`, and --solved on a solved `.game`.
[[nodiscard]] std::string mechanism_css(Size size);

}  // namespace quadrille::fifteen::page
