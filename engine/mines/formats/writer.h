#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mines/formats/document.h"

namespace quadrille::mines {

enum class Format : std::uint8_t { kMbf, kMine, kGrid };

// "mbf", "mine" or "grid".
[[nodiscard]] Result<Format> parse_format(std::string_view name);
[[nodiscard]] std::string_view extension_of(Format format);

// What the file would not hold: the "layout", a board's "start" or a replay's "moves".
[[nodiscard]] std::vector<std::string_view> left_out(const Document& document, Format format);

// The whole file. A .mine file holds the document's position, and the others its layout.
[[nodiscard]] Result<std::string> write_file(const Document& document, Format format);

}  // namespace quadrille::mines
