#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "omok/rules/board.h"
#include "omok/rules/opening.h"
#include "omok/rules/rules.h"

namespace quadrille::omok {

// How a game begins. As text: "17 freestyle", "15 standard swap2", or, from the position editor,
// "15 renju black=h8,i9 white=g7 turn=black".
struct Setup {
  int side = 15;
  Rule rule = Rule::kFreestyle;
  Procedure opening = Procedure::kFree;
  ByColor<std::vector<Point>> stones;
  std::optional<Color> turn;  // Needed only where the counts of stones do not tell.

  [[nodiscard]] Size size() const { return square(side); }
  [[nodiscard]] bool has_stones() const;
  [[nodiscard]] Board board() const;
};

[[nodiscard]] Result<Setup> parse_setup(std::string_view text);
[[nodiscard]] std::string to_text(const Setup& setup);

[[nodiscard]] Result<int> parse_side(std::string_view text);
// Whose turn it is if Black began and nobody passed.
[[nodiscard]] Result<Color> turn_from_counts(const Setup& setup);
// Every setup that was not parsed must pass this before a game starts from it.
[[nodiscard]] Result<void> validate(const Setup& setup);

// The first winning run of `color` in reading order, or none.
[[nodiscard]] std::vector<Point> find_winning_line(const Board& board, Rule rule, Color color);

[[nodiscard]] std::unexpected<Error> occupied(Point point, Size size);

}  // namespace quadrille::omok
