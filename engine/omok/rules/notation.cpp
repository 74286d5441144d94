#include "omok/rules/notation.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kSeparators = " \t\r\n,;-|\"'";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::string_view kDigits = "0123456789";

std::size_t digits_end(std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of(kDigits, from), text.size());
}

// How much at the front of `text` is a separator or a move number such as "12.".
std::size_t filler_length(std::string_view text) {
  if (kSeparators.contains(text.front()) || text.front() == '.') return 1;
  if (text.starts_with(kNoBreakSpace)) return kNoBreakSpace.size();
  const std::size_t end = digits_end(text, 0);
  return end > 0 && end < text.size() && std::string_view(".):").contains(text[end]) ? end + 1 : 0;
}

}  // namespace

std::unexpected<Error> off_board(std::string_view point, Size size) {
  return fail("omok.off_board", "{point} is off the {size} board",
              {{"point", point}, {"size", quadrille::to_text(size)}});
}

Result<Point> parse_point(std::string_view text, Size size) {
  text = trim(text);
  if (text.size() < 2 || !is_letter(text.front()) || digits_end(text, 1) != text.size()) {
    return fail("omok.bad_point", "\"{text}\" is not a point such as h8", {{"text", text}});
  }
  const Pos at{.col = to_lower(text.front()) - 'a',
               .row = size.height - parse_int(text.substr(1)).value_or(0)};
  if (!size.contains(at)) return off_board(text, size);
  return point_at(at);
}

std::string to_text(Point point, Size size) {
  const Pos at = pos_of(point);
  return concat(static_cast<char>('a' + at.col), size.height - at.row);
}

std::vector<std::string> to_text(std::span<const Point> points, Size size) {
  std::vector<std::string> texts;
  for (const Point point : points) texts.push_back(to_text(point, size));
  return texts;
}

Result<std::vector<Point>> parse_points(std::string_view text, Size size) {
  std::vector<Point> points;
  while (!text.empty()) {
    std::size_t length = filler_length(text);
    if (length == 0) {
      const bool is_point = is_letter(text.front()) && digits_end(text, 1) > 1;
      length =
          is_point ? digits_end(text, 1) : std::min(text.find_first_of(kSeparators), text.size());
      const auto point = parse_point(text.substr(0, length), size);
      if (!point) return at_move(static_cast<int>(points.size()) + 1, point.error());
      points.push_back(*point);
    }
    text.remove_prefix(length);
  }
  return points;
}

}  // namespace quadrille::omok
