#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace quadrille::sudoku {

// The offset of the first tag that stands deeper than `limit`. The XML parser recurses, so this has
// to be asked before it runs, and has to skip exactly what the parser skips.
[[nodiscard]] std::optional<std::size_t> too_deep_at(std::string_view xml, int limit);

}  // namespace quadrille::sudoku
