#pragma once

#include "mines/rules/board.h"

namespace quadrille::mines {

// How much work a layout is.
struct Measures {
  int bbbv = 0;      // 3BV: the fewest left clicks that clear the board.
  int openings = 0;  // Connected groups of zeros.
  int islands = 0;   // Connected groups of numbers that touch no zero.
};

[[nodiscard]] Measures measure(const Layout& layout);

// The part of the 3BV that is done in `seen`. An opening counts once all its zeros are open.
[[nodiscard]] int solved_bbbv(const Layout& layout, const Position& seen);

// The zeros of each opening, in reading order of their first cells.
[[nodiscard]] std::vector<std::vector<Pos>> openings_of(const Layout& layout);

}  // namespace quadrille::mines
