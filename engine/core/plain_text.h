#pragma once

#include <string>
#include <string_view>

namespace quadrille {

// Undoes what word processors, web pages and forums do to a line of a puzzle: special spaces,
// dots, dashes and quotes, full-width digits, box-drawing characters, [code] tags and "> " quoting.
[[nodiscard]] std::string to_plain_text(std::string_view line);

}  // namespace quadrille
