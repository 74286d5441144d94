#pragma once
#include <string>
#include <string_view>

#include "mines/formats/document.h"

namespace quadrille::mines {

// MBF has no signature, but its length follows from its header.
[[nodiscard]] bool has_mbf_length(std::string_view file);

// Finds the format from the content, since most of them have no signature and a pipe has no name.
[[nodiscard]] Result<Document> read_binary_file(std::string_view file);

[[nodiscard]] Result<Replay> read_avf(std::string_view file);  // Minesweeper Arbiter
[[nodiscard]] Result<Replay> read_evf(std::string_view file);  // Metasweeper, versions 3 and 4
[[nodiscard]] Result<Replay> read_rmv(std::string_view file);  // Viennasweeper, versions 1 and 2

}  // namespace quadrille::mines
