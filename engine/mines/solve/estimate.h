#pragma once
#include <vector>

#include "mines/solve/knowledge.h"

namespace quadrille::mines {

// The chance of a mine for each cell, where there are too many layouts to count. It is 0 or 1 only
// for cells that `knowledge` has decided, and takes time in proportion to the board.
[[nodiscard]] std::vector<double> estimate_chances(Knowledge& knowledge);

}  // namespace quadrille::mines
