#include "fifteen/formats/page/mechanism.h"

#include <algorithm>

#include "core/text.h"
#include "fifteen/rules/board.h"

namespace quadrille::fifteen::page {
namespace {

int length_of(Size size, Axis axis) { return axis == Axis::kX ? size.width : size.height; }
char letter_of(Axis axis) { return axis == Axis::kX ? 'x' : 'y'; }

// Matches among the boxes of a tile in that column or row: past the line before, not the next.
std::string standing_in(Size size, Axis axis, int index) {
  std::vector<std::string> tests;
  if (index > 0) tests.push_back(concat('.', GridLine{axis, index - 1}.class_name(), ":checked"));
  if (index + 1 < length_of(size, axis)) {
    tests.push_back(concat('.', GridLine{axis, index}.class_name(), ":not(:checked)"));
  }
  return join(tests, "~");
}

// One chain of siblings, because :has() cannot nest and both tests must hold for the same tile.
std::string standing_on(Size size, int cell) {
  const Pos at = size.pos_of(cell);
  return concat(standing_in(size, Axis::kX, at.col), '~', standing_in(size, Axis::kY, at.row));
}

GridLine line_between(Pos a, Pos b) {
  if (a.row == b.row) return {Axis::kX, std::min(a.col, b.col)};
  return {Axis::kY, std::min(a.row, b.row)};
}

std::string tile_at_home(int home) { return concat(".tile:nth-child(", home + 1, ')'); }

std::string place_rules(Size size) {
  std::string css = "/* Where each tile is, and where it belongs. */\n";
  for (const Axis axis : {Axis::kX, Axis::kY}) {
    for (int index = 0; index < length_of(size, axis); ++index) {
      css += concat(".tile:has(>", standing_in(size, axis, index), "){--", letter_of(axis), ':',
                    index, "}\n");
    }
  }
  for (int home = 0; home + 1 < size.area(); ++home) {
    const Pos at = size.pos_of(home);
    css += concat(tile_at_home(home), "{--home-x:", at.col, ";--home-y:", at.row, "}\n");
  }
  return css;
}

std::string move_rules(Size size) {
  std::string css =
      "/* If no tile is on a cell, each tile beside it shows the box of the line between them. */\n"
      ".tile input{display:none}\n";
  for (int gap = 0; gap < size.area(); ++gap) {
    for (const Direction direction : kDirections) {
      const auto source = source_of(size, gap, direction);
      if (!source) continue;
      const GridLine line = line_between(size.pos_of(gap), size.pos_of(*source));
      css += concat(".board:not(:has(", standing_on(size, gap), "))>:has(>",
                    standing_on(size, *source), ")>.", line.class_name(), "{display:block}\n");
    }
  }
  return css;
}

std::string goal_rule(Size size) {
  std::string css = "/* Every tile is at home. */\n.game";
  for (int home = 0; home + 1 < size.area(); ++home) {
    css += concat(":has(", tile_at_home(home), '>', standing_on(size, home), ')');
  }
  return css + "{--solved:visible;--unsolved:hidden}\n";
}

}  // namespace

std::string GridLine::class_name() const { return concat(letter_of(axis), after + 1); }

std::vector<GridLine> grid_lines(Size size) {
  std::vector<GridLine> lines;
  for (const Axis axis : {Axis::kX, Axis::kY}) {
    for (int after = 0; after + 1 < length_of(size, axis); ++after) lines.push_back({axis, after});
  }
  return lines;
}

std::string mechanism_css(Size size) {
  return concat(place_rules(size), move_rules(size), goal_rule(size));
}

}  // namespace quadrille::fifteen::page
