#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace quadrille::cli {

// Turns a file into UTF-8 as its bytes arrive. What it gives is valid until the next call, and no
// bytes mean the end of the file.
using Decoder = std::function<std::string_view(std::string_view bytes)>;

// From the encoding that the file's byte-order mark names. A file without one passes unchanged.
[[nodiscard]] Decoder decoder_for(std::string_view start);

// None if the code page is not known.
[[nodiscard]] std::optional<std::string> from_code_page(std::string_view bytes,
                                                        const std::string& name);

}  // namespace quadrille::cli
