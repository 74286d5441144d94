#pragma once

#include <string_view>

namespace quadrille {

// Whether a line is one that any text file may have around its content: a "# " or "// " comment, a
// Markdown fence, Excel's "sep=;" or the end mark of DOS. A spreadsheet's "#N/A" is none.
[[nodiscard]] bool is_remark(std::string_view line);

}  // namespace quadrille
