#pragma once

#include <string>
#include <string_view>

#include "core/error.h"

namespace quadrille {

[[nodiscard]] Result<std::string> from_base64(std::string_view text);
[[nodiscard]] std::string to_base64(std::string_view bytes);

}  // namespace quadrille
