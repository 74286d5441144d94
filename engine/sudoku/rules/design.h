#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "sudoku/rules/classic.h"
#include "sudoku/rules/rule.h"

namespace quadrille::sudoku {

// A shape that means nothing to the engine. The setter's words may give it a meaning.
struct Drawing {
  std::string
      shape;  // "line", "cage", "circle", "rectangle", "text", or "shade" for a cell's color.
  std::vector<Pos> cells;  // They may lie beside the grid.
  std::string text;
  std::string ink;  // Colors are as in "#ff8800", or empty.
  std::string fill;
  double width = 0;  // Of a cell. A text's is its size.
  double height = 0;
  double angle = 0;
  bool repeats_a_clue = false;  // For programs that do not know that clue's rule.
};

// All that a setter decides, but for the givens.
struct Design {
  int side = kSide;
  Regions regions = plain_boxes(kSide);
  std::vector<Clue> clues;
  std::vector<Drawing> drawings;
  std::string title;
  std::string author;
  std::string prose;  // The rules in the setter's words.
  // The prose says more than the clues, or something else. They are then drawn, and not enforced.
  bool is_unchecked = false;

  [[nodiscard]] static Design of_side(int side) {
    return {.side = side, .regions = plain_boxes(side)};
  }

  [[nodiscard]] bool has_plain_boxes() const { return regions == plain_boxes(side); }
  // Whether there may be rules that the clues do not state.
  [[nodiscard]] bool may_hide_rules() const {
    return !prose.empty() || !std::ranges::all_of(drawings, &Drawing::repeats_a_clue);
  }
  [[nodiscard]] bool is_bare() const {
    return title.empty() && author.empty() && !may_hide_rules();
  }
};

}  // namespace quadrille::sudoku
