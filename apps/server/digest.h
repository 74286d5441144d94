#pragma once

#include <string>
#include <string_view>

namespace quadrille::server {

[[nodiscard]] std::string sha256_base64(std::string_view bytes);

}  // namespace quadrille::server
