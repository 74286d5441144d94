#pragma once

#include <limits>
#include <optional>

#include "core/budget.h"
#include "fifteen/rules/board.h"
#include "fifteen/solve/optimal/tables.h"

namespace quadrille::fifteen {

// A shortest solution of a solvable board, by IDA*. Empty if it has more than `max_length` moves,
// or if the budget ends first.
[[nodiscard]] std::optional<Path> find_optimal(const Tables& tables, const Board& board,
                                               Budget& budget,
                                               int max_length = std::numeric_limits<int>::max());

}  // namespace quadrille::fifteen
