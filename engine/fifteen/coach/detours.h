#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "fifteen/rules/notation.h"
#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {

// A tile, a pair or the last square that took far more moves than the human method takes.
struct Detour {
  std::size_t push = 0;  // Where the stage that took the most of them began.
  Stage stage{};
  Direction better{};
  int wasted = 0;  // Single-tile moves beyond the method's.
};

// A review by the method, which needs no tables. None are found on a board too large for drills.
[[nodiscard]] std::vector<Detour> find_detours(Board board, std::span<const Push> pushes);

}  // namespace quadrille::fifteen
