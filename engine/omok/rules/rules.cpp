#include "omok/rules/rules.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille::omok {
namespace {

// A run's place on the board.
struct Span {
  Point first;
  Direction direction;
  int length;

  [[nodiscard]] Point before() const { return step(first, direction, -1); }
  [[nodiscard]] Point after() const { return step(first, direction, length); }

  [[nodiscard]] std::vector<Point> points() const {
    std::vector<Point> all;
    for (Point at = first; at != after(); at = step(at, direction, 1)) all.push_back(at);
    return all;
  }
};

// The run through `point`, which counts as a stone of `color` whatever stands on it.
Span span_through(const Board& board, Color color, Point point, Direction direction) {
  Span span{.first = point, .direction = direction, .length = 1};
  while (board[span.after()] == stone_of(color)) ++span.length;
  while (board[span.before()] == stone_of(color)) {
    span.first = span.before();
    ++span.length;
  }
  return span;
}

bool span_wins(const Board& board, Rule rule, Color color, Span span) {
  return wins(
      rule, color,
      {.length = span.length, .before = board[span.before()], .after = board[span.after()]});
}

// Judges forbidden moves by trying stones on its own copy of the board.
class FoulJudge {
 public:
  FoulJudge(const Board& board, Rule rule, Color color)
      : board_(board), rule_(rule), color_(color) {}

  std::optional<Foul> judge(Point point) {
    if (makes_five(point)) return std::nullopt;
    board_.set(point, stone_of(color_));
    const std::optional<Foul> foul = judge_placed(point);
    board_.set(point, Stone::kEmpty);
    return foul;
  }

  std::vector<std::vector<Point>> lines(Point point) {
    const std::optional<Foul> foul = judge(point);
    if (!foul) return {};
    board_.set(point, stone_of(color_));
    std::vector<std::vector<Point>> found;
    for (const Direction direction : kDirections) {
      for (const Span span : spans_of(*foul, point, direction)) {
        found.push_back(span.points());
        std::erase_if(found.back(), [&](Point at) { return board_.is_empty(at); });
      }
    }
    board_.set(point, Stone::kEmpty);
    return found;
  }

 private:
  [[nodiscard]] Span span(Point point, Direction direction) const {
    return span_through(board_, color_, point, direction);
  }

  [[nodiscard]] bool completes_five(Point point, Direction direction) const {
    return board_.is_empty(point) && span_wins(board_, rule_, color_, span(point, direction));
  }

  [[nodiscard]] bool makes_five(Point point) const {
    return std::ranges::any_of(
        kDirections, [&](Direction direction) { return completes_five(point, direction); });
  }

  // A stone that lengthens a shape through `point` always touches the run that holds `point`.
  [[nodiscard]] std::array<Point, 2> ends(Point point, Direction direction) const {
    const Span run = span(point, direction);
    return {run.before(), run.after()};
  }

  // A straight four has two ways to five but is one four; X.XXX.X is two.
  [[nodiscard]] int count_fours(Point point, Direction direction) const {
    const auto ways = std::ranges::count_if(
        ends(point, direction), [&](Point end) { return completes_five(end, direction); });
    return ways == 2 && span(point, direction).length == kWinLength - 1 ? 1
                                                                        : static_cast<int>(ways);
  }

  bool makes_straight_four(Point point, Direction direction) {
    if (!board_.is_empty(point)) return false;
    const Span four = span(point, direction);
    if (four.length != kWinLength - 1) return false;
    board_.set(point, stone_of(color_));
    const bool open =
        completes_five(four.before(), direction) && completes_five(four.after(), direction);
    board_.set(point, Stone::kEmpty);
    return open;
  }

  // The straight four that the three through `point` can become. Renju, unlike the Korean rule,
  // asks whether the stone that makes it would be legal, which is the same judgement again.
  std::optional<Span> real_three(Point point, Direction direction) {
    for (const Point end : ends(point, direction)) {
      if (!makes_straight_four(end, direction)) continue;
      if (rule_ == Rule::kRenju && (makes_five(end) || judge(end))) continue;
      return span(end, direction);
    }
    return std::nullopt;
  }

  bool looks_like_three(Point point, Direction direction) {
    return std::ranges::any_of(ends(point, direction),
                               [&](Point end) { return makes_straight_four(end, direction); });
  }

  std::optional<Foul> judge_placed(Point point) {
    int fours = 0;
    int apparent_threes = 0;
    for (const Direction direction : kDirections) {
      if (rule_ == Rule::kRenju) {
        if (span(point, direction).length > kWinLength) return Foul::kOverline;
        fours += count_fours(point, direction);
      }
      if (looks_like_three(point, direction)) ++apparent_threes;
    }
    if (fours >= 2) return Foul::kDoubleFour;
    if (apparent_threes < 2) return std::nullopt;  // Spares nearly every point the recursion.

    const auto threes = std::ranges::count_if(
        kDirections, [&](Direction direction) { return real_three(point, direction).has_value(); });
    return threes >= 2 ? std::optional(Foul::kDoubleThree) : std::nullopt;
  }

  // The stretches of one line that hold its share of `foul`.
  std::vector<Span> spans_of(Foul foul, Point point, Direction direction) {
    std::vector<Span> spans;
    if (foul == Foul::kOverline) {
      if (span(point, direction).length > kWinLength) spans.push_back(span(point, direction));
    } else if (foul == Foul::kDoubleThree) {
      if (const auto four = real_three(point, direction)) spans.push_back(*four);
    } else {
      for (const Point end : ends(point, direction)) {
        if (completes_five(end, direction)) spans.push_back(span(end, direction));
      }
      if (std::cmp_greater(spans.size(), count_fours(point, direction))) spans.pop_back();
    }
    return spans;
  }

  Board board_;
  Rule rule_;
  Color color_;
};

}  // namespace

std::string_view name_of(Rule rule) {
  constexpr EnumArray<Rule, std::string_view, kRules.size()> kNames{
      {"freestyle", "standard", "renju", "korean", "caro", "caro-loose"}};
  return kNames[rule];
}

std::string_view name_of(Foul foul) {
  constexpr EnumArray<Foul, std::string_view, 3> kNames{
      {"double-three", "double-four", "overline"}};
  return kNames[foul];
}

std::string_view name_of(Color color) { return color == Color::kBlack ? "black" : "white"; }

Result<Rule> parse_rule(std::string_view name) {
  for (const Rule rule : kRules) {
    if (name_of(rule) == to_lower(name)) return rule;
  }
  return fail("omok.unknown_rule",
              "\"{rule}\" is not a rule set; use freestyle, standard, renju, korean or caro",
              {{"rule", name}});
}

Result<Color> parse_color(std::string_view name) {
  for (const Color color : kColors) {
    if (name_of(color) == to_lower(name)) return color;
  }
  return fail("omok.unknown_color", "\"{color}\" is neither black nor white", {{"color", name}});
}

std::optional<Rule> rule_of_code(int code) {
  switch (code) {
    case 0: return Rule::kFreestyle;
    case 1: return Rule::kStandard;
    case 4:
    case 5: return Rule::kRenju;
    case 8: return Rule::kLooseCaro;
    case 9: return Rule::kCaro;
    default: return std::nullopt;
  }
}

bool wins(Rule rule, Color color, Run run) {
  if (run.length > kWinLength) {
    return rule == Rule::kFreestyle || rule == Rule::kLooseCaro ||
           (rule == Rule::kRenju && color == Color::kWhite);
  }
  const Stone enemy = stone_of(opponent(color));
  const bool shut_in = is_caro(rule) && run.before == enemy && run.after == enemy;
  return run.length == kWinLength && !shut_in;
}

std::vector<Point> winning_line(const Board& board, Rule rule, Color color, Point point) {
  for (const Direction direction : kDirections) {
    const Span span = span_through(board, color, point, direction);
    if (span_wins(board, rule, color, span)) return span.points();
  }
  return {};
}

std::optional<Foul> foul_at(const Board& board, Rule rule, Color color, Point point) {
  if (!has_fouls(rule, color)) return std::nullopt;
  return FoulJudge(board, rule, color).judge(point);
}

std::vector<std::vector<Point>> foul_lines(const Board& board, Rule rule, Color color,
                                           Point point) {
  if (!has_fouls(rule, color)) return {};
  return FoulJudge(board, rule, color).lines(point);
}

}  // namespace quadrille::omok
