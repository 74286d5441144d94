#pragma once

#include <string_view>

#include "core/error.h"

// Files that are none of ours, such as an archive or a picture.
namespace quadrille {

// "ZIP", "PNG" or the like by a file's first bytes, or empty.
[[nodiscard]] std::string_view foreign_kind(std::string_view start);
// Whether it has characters that no text has.
[[nodiscard]] bool has_control_characters(std::string_view bytes);

// `known` lists the formats that the reader does take.
[[nodiscard]] std::unexpected<Error> unknown_format(std::string_view start, std::string_view known);

}  // namespace quadrille
