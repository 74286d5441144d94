#pragma once

#include <optional>
#include <string_view>

namespace quadrille::fifteen::page {

// The media type of a picture that browsers can draw, told from its content and not its name.
[[nodiscard]] std::optional<std::string_view> picture_type(std::string_view bytes);

}  // namespace quadrille::fifteen::page
