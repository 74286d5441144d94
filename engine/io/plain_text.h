#pragma once

#include <string>
#include <string_view>

namespace quadrille {

// Undoes what word processors, web pages and forums do to a line of a puzzle: special spaces,
// dots, dashes and quotes, full-width digits, box-drawing characters, [code] tags and "> " quoting.
[[nodiscard]] std::string to_plain_text(std::string_view line);

// Whether a line is one that any text file may have around its content: a "# " or "// " comment, a
// Markdown fence, Excel's "sep=;" or the end mark of DOS. A spreadsheet's "#N/A" is none.
[[nodiscard]] bool is_comment_line(std::string_view line);

}  // namespace quadrille
