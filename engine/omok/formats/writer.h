#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "omok/formats/document.h"

namespace quadrille::omok {

// "text" is "moves" under a comment with the setup, and with any result after them.
inline constexpr std::array<std::string_view, 4> kFormats{"psq", "sgf", "moves", "text"};

// What the file would not hold: the "size", the "rule", an opening's choices ("swap2"), or a
// "result" that is not on the board.
[[nodiscard]] std::vector<std::string_view> left_out(const Document& document,
                                                     std::string_view format);

// The main line must be a legal game. No line end follows.
[[nodiscard]] Result<std::string> write_document(const Document& document, std::string_view format);

}  // namespace quadrille::omok
