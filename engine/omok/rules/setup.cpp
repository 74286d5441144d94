#include "omok/rules/setup.h"

#include <algorithm>

#include "core/text.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

Result<void> read_option(std::string_view word, Setup& setup) {
  const std::size_t equals = word.find('=');
  const std::string name = to_lower(word.substr(0, equals));
  const std::string_view value = equals == std::string_view::npos ? "" : word.substr(equals + 1);
  if (const auto procedure = procedure_named(to_lower(word))) {
    setup.opening = *procedure;
  } else if (name == "turn") {
    const auto turn = parse_color(value);
    if (!turn) return pass_on(turn);
    setup.turn = *turn;
  } else if (const auto color = parse_color(name)) {
    const auto points = parse_points(value, setup.size());
    if (!points) return at_move(0, points.error());
    setup.stones[*color].insert(setup.stones[*color].end(), points->begin(), points->end());
  } else {
    return fail("omok.bad_setup",
                "\"{text}\" is none of swap2, taraguchi10, soosorv8, black=, white= and turn=",
                {{"text", word}});
  }
  return {};
}

}  // namespace

bool Setup::has_stones() const {
  return !stones[Color::kBlack].empty() || !stones[Color::kWhite].empty();
}

Board Setup::board() const {
  Board board(size());
  for (const Color color : kColors) {
    for (const Point point : stones[color]) board.set(point, stone_of(color));
  }
  return board;
}

Result<int> parse_side(std::string_view text) {
  const auto size = parse_size(text);
  const auto side = size && size->width == size->height ? size->width : parse_int(trim(text));
  if (!side || *side < kMinSide || *side > kMaxSide) {
    return fail("omok.bad_size",
                "a board is square, from {least}x{least} to {most}x{most}, not \"{size}\"",
                {{"size", text}, {"least", kMinSide}, {"most", kMaxSide}});
  }
  return *side;
}

Result<Setup> parse_setup(std::string_view text) {
  const std::vector<std::string_view> parts = words(text);
  const auto side = parse_side(parts.empty() ? "" : parts[0]);
  if (!side) return pass_on(side);
  const auto rule = parts.size() > 1 ? parse_rule(parts[1]) : Rule::kFreestyle;
  if (!rule) return pass_on(rule);

  Setup setup{.side = *side, .rule = *rule};
  for (std::size_t i = 2; i < parts.size(); ++i) {
    if (const auto read = read_option(parts[i], setup); !read) return pass_on(read);
  }
  if (const auto valid = validate(setup); !valid) return pass_on(valid);
  return setup;
}

std::string to_text(const Setup& setup) {
  std::string text = concat(setup.side, ' ', name_of(setup.rule));
  if (setup.opening != Procedure::kFree) text += concat(' ', name_of(setup.opening));
  for (const Color color : kColors) {
    if (setup.stones[color].empty()) continue;
    text += concat(' ', name_of(color), '=', join(to_text(setup.stones[color], setup.size()), ","));
  }
  return setup.turn ? concat(text, " turn=", name_of(*setup.turn)) : text;
}

Result<Color> turn_from_counts(const Setup& setup) {
  const std::size_t black = setup.stones[Color::kBlack].size();
  const std::size_t white = setup.stones[Color::kWhite].size();
  if (black == white) return Color::kBlack;
  if (black == white + 1) return Color::kWhite;
  // Black plays the odd moves, so the first that cannot have been made is this one.
  const std::size_t missing = black > white ? (2 * white) + 2 : (2 * black) + 1;
  return at_move(static_cast<int>(missing),
                 fail("omok.impossible_count",
                      "{black} black and {white} white stones cannot come from taking turns",
                      {{"black", black}, {"white", white}})
                     .error());
}

Result<void> validate(const Setup& setup) {
  if (setup.opening != Procedure::kFree && (setup.has_stones() || setup.turn)) {
    return fail("omok.swap2_with_stones", "{opening} starts from an empty board",
                {{"opening", name_of(setup.opening)}});
  }
  constexpr int kWidestSquare = 9;
  if (is_tournaments(setup.opening) && (setup.side < kWidestSquare || setup.side % 2 == 0)) {
    return fail("omok.opening_size",
                "{opening} needs a board with a center point, of at least {least} lines",
                {{"opening", name_of(setup.opening)}, {"least", kWidestSquare}});
  }
  Board board(setup.size());
  for (const Color color : kColors) {
    for (const Point point : setup.stones[color]) {
      if (!board.is_empty(point)) return occupied(point, setup.size());
      board.set(point, stone_of(color));
    }
  }
  if (const auto turn = turn_from_counts(setup); !turn && !setup.turn) return pass_on(turn);
  if (std::ranges::none_of(kColors, [&](Color color) {
        return find_winning_line(board, setup.rule, color).empty();
      })) {
    return fail("omok.two_winners", "both sides have five in a row");
  }
  return {};
}

std::vector<Point> find_winning_line(const Board& board, Rule rule, Color color) {
  for (const Point point : board.points_with(stone_of(color))) {
    if (auto line = winning_line(board, rule, color, point); !line.empty()) return line;
  }
  return {};
}

std::unexpected<Error> occupied(Point point, Size size) {
  return fail("omok.occupied", "{point} is already taken", {{"point", to_text(point, size)}});
}

}  // namespace quadrille::omok
