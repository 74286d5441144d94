#pragma once
#include <optional>
#include <span>

#include "core/budget.h"
#include "mines/solve/knowledge.h"

namespace quadrille::mines {

inline constexpr int kMostEndgameCells = 64;

struct EndgameMove {
  Index cell;
  int wins;  // Of the layouts, those that perfect play clears when it starts here.
  int layouts;
};

// Perfect play on `cells`, which hold `mines` mines in at least two possible ways, and which no
// other unknown cell can tell anything about. Listing their layouts is quick if neighbors in
// `cells` are neighbors on the board. None if the budget ran out.
[[nodiscard]] std::optional<EndgameMove> solve_endgame(const Knowledge& knowledge,
                                                       std::span<const Index> cells, int mines,
                                                       Budget& budget);

}  // namespace quadrille::mines
