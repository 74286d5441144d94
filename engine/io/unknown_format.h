#pragma once

#include <string_view>

#include "core/error.h"

// Files that are none of ours, such as an archive or a picture.
namespace quadrille {

// What a reader tells of itself when it is given one.
struct KnownFormats {
  std::string_view error_code;
  std::string_view names;
};

// "ZIP", "PNG" or the like by a file's first bytes, or empty.
[[nodiscard]] std::string_view kind_of_file(std::string_view start);
// Whether it has characters that no text has.
[[nodiscard]] bool has_control_characters(std::string_view bytes);
// Whether a file that starts with this line is no text.
[[nodiscard]] bool is_foreign(std::string_view line);

// Names the kind of file, if its `start` tells.
[[nodiscard]] std::unexpected<Error> unknown_format(KnownFormats known,
                                                    std::string_view start = {});

}  // namespace quadrille
