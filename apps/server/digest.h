#pragma once

#include <string>
#include <string_view>

namespace quadrille::server {

[[nodiscard]] std::string sha256_base64(std::string_view bytes);

// 128 bits from the system, as URL-safe text.
[[nodiscard]] std::string random_id();

}  // namespace quadrille::server
