#include "core/grid.h"

#include "core/text.h"

namespace quadrille {

Result<Size> parse_size(std::string_view text) {
  const std::string lower = to_lower(text);
  if (const auto sides = split(lower, 'x'); sides.size() == 2) {
    const auto width = parse_int(trim(sides[0]));
    const auto height = parse_int(trim(sides[1]));
    if (width && height) return Size{.width = *width, .height = *height};
  }
  return fail("size.malformed", "'{text}' is not a size; write width and height as in 4x4",
              {{"text", text}});
}

std::string to_text(Size size) { return concat(size.width, 'x', size.height); }

}  // namespace quadrille
