#pragma once

#include <string>
#include <string_view>

#include "omok/formats/document.h"

// Piskvork's .psq: a header, then "x,y,milliseconds" for each move, from 1 at the top left.
namespace quadrille::omok {

[[nodiscard]] bool is_psq_header(std::string_view line);
// An error's line counts from the header.
[[nodiscard]] Result<Document> read_psq(std::string_view text, const ReadOptions& options);
// The main line, for a game that Black begins on an empty board.
[[nodiscard]] std::string write_psq(const Document& document, BoardResult result);

}  // namespace quadrille::omok
