#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "omok/rules/board.h"

namespace quadrille::omok {

// In loose Caro, which some tournament managers ask for, an overline wins too.
enum class Rule : std::uint8_t { kFreestyle, kStandard, kRenju, kKorean, kCaro, kLooseCaro };
inline constexpr std::array kRules{Rule::kFreestyle, Rule::kStandard, Rule::kRenju,
                                   Rule::kKorean,    Rule::kCaro,     Rule::kLooseCaro};

// Why a point is forbidden.
enum class Foul : std::uint8_t { kDoubleThree, kDoubleFour, kOverline };

[[nodiscard]] std::string_view name_of(Rule rule);
[[nodiscard]] std::string_view name_of(Foul foul);
[[nodiscard]] std::string_view name_of(Color color);
[[nodiscard]] Result<Rule> parse_rule(std::string_view name);
[[nodiscard]] Result<Color> parse_color(std::string_view name);
// From the number that the Piskvork protocol and some SGF files give a rule set.
[[nodiscard]] std::optional<Rule> rule_of_code(int code);

// An unbroken line of one color, taken at its full length, and what stands at its ends.
struct Run {
  int length = 0;
  Stone before = Stone::kEmpty;
  Stone after = Stone::kEmpty;
};

// The one definition of a win. The judge and the search's pattern tables both come from it.
[[nodiscard]] bool wins(Rule rule, Color color, Run run);

[[nodiscard]] constexpr bool is_caro(Rule rule) {
  return rule == Rule::kCaro || rule == Rule::kLooseCaro;
}

[[nodiscard]] constexpr bool has_fouls(Rule rule, Color color) {
  return rule == Rule::kKorean || (rule == Rule::kRenju && color == Color::kBlack);
}

// The stones of the run that wins through `point` with a stone of `color` on it, or none.
[[nodiscard]] std::vector<Point> winning_line(const Board& board, Rule rule, Color color,
                                              Point point);

// What forbids `color` the empty `point`, if anything does.
[[nodiscard]] std::optional<Foul> foul_at(const Board& board, Rule rule, Color color, Point point);

// The threes, fours or overline that forbid `point`, each as its stones in order, `point` included.
[[nodiscard]] std::vector<std::vector<Point>> foul_lines(const Board& board, Rule rule, Color color,
                                                         Point point);

}  // namespace quadrille::omok
