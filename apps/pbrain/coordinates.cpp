#include "pbrain/coordinates.h"

#include "core/text.h"

namespace quadrille::pbrain {

using namespace omok;

Result<std::vector<int>> parse_numbers(std::string_view text, std::size_t count) {
  std::vector<int> numbers;
  const std::vector<std::string_view> fields = split(text, ',');
  for (const std::string_view field : fields) {
    if (const auto number = parse_int(trim(field))) numbers.push_back(*number);
  }
  if (numbers.size() == count && fields.size() == count) return numbers;
  return fail("pbrain.bad_numbers", "expected {count} number(s), parted by commas, not \"{text}\"",
              {{"count", count}, {"text", text}});
}

Result<Point> point_from(const Result<std::vector<int>>& numbers, const Board& board) {
  if (!numbers) return pass_on(numbers);
  const Pos at{.col = (*numbers)[0], .row = (*numbers)[1]};
  if (board.size().contains(at)) return point_at(at);
  return fail("pbrain.off_board", "{x},{y} is off the board", {{"x", at.col}, {"y", at.row}});
}

std::string coordinates(Point point) { return concat(pos_of(point).col, ',', pos_of(point).row); }

std::string list_coordinates(std::span<const Point> points) {
  std::vector<std::string> texts;
  texts.reserve(points.size());
  for (const Point point : points) texts.push_back(coordinates(point));
  return join(texts, " ");
}

}  // namespace quadrille::pbrain
