#pragma once
#include <string>
#include <vector>

#include "mines/board.h"

namespace quadrille::mines {

// `*` for a mine and `.` for a safe cell.
[[nodiscard]] std::vector<std::string> rows_of(const Layout& layout);

}  // namespace quadrille::mines
