#pragma once

#include <string>
#include <string_view>

#include "cli/framework/outline.h"

namespace quadrille::cli {

// The page for man(1), in roff.
[[nodiscard]] std::string manual_page(const Outline& tool, std::string_view version);

}  // namespace quadrille::cli
