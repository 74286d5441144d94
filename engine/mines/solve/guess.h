#pragma once
#include <cstdint>

#include "core/budget.h"
#include "mines/solve/counter.h"

namespace quadrille::mines {

// Why a cell was chosen.
enum class Basis : std::uint8_t {
  kCertain,

  kCoinToss,   // A 50/50 that waiting cannot resolve, so its number may as well come now.
  kEndgame,    // Perfect play, found by search.
  kLookahead,  // The best blend of safety and progress.
  kEstimate,   // The position was too hard to count: the cell that seems safest.
};

struct Choice {
  Index cell;
  Basis basis;
};

// The cell to open next: a certain one if there is any, else the best guess. `knowledge` must fit
// some layout and leave a safe cell to open. The work is bounded in nodes, so every machine agrees.
[[nodiscard]] Choice choose_cell(Knowledge& knowledge, Counter& counter);

}  // namespace quadrille::mines
