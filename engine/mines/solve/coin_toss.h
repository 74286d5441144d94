#pragma once
#include <optional>
#include <span>
#include <vector>

#include "mines/solve/frontier.h"
#include "mines/solve/knowledge.h"

namespace quadrille::mines {

// A cell of a 50/50 that no number can ever resolve: a chain of cells that are mines in turn, where
// every cell around it would show the same either way.
[[nodiscard]] std::optional<Index> find_coin_toss(Knowledge& knowledge);

// A 50/50 that may yet come about: two cells side by side, or the diagonals of a square. If all the
// `walls` are mines, then `mines` and `gaps` can trade places and no number will tell.
struct Trap {
  ShortList mines;
  ShortList gaps;
  ShortList walls;  // Only those that are still unknown.
};

// The traps that are not far-fetched, judged by each cell's chance of a mine.
[[nodiscard]] std::vector<Trap> find_traps(const Knowledge& knowledge,
                                           std::span<const double> chances);

}  // namespace quadrille::mines
