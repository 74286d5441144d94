#include <algorithm>

#include "core/text.h"
#include "io/table.h"
#include "omok/formats/names.h"
#include "omok/formats/programs.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kSeparators = " \t,;\"";

// The moves are followed by a result from -1 to 2; any other lone number is half of a move.
bool is_half_a_move(std::string_view line, int number) {
  return number > 2 || (number > 0 && line.ends_with(','));
}

// Gomocup's last line is the result and the league, such as "2,Standard1".
std::optional<Rule> league_rule(std::string_view line) {
  if (line.size() < 3 || !line.contains(',')) return std::nullopt;
  const auto parts = words(line, kSeparators);
  const bool fits = parts.size() >= 2 && parse_int(parts[0]) && is_letter(parts[1].front());
  return fits ? rule_named(parts[1]) : std::nullopt;
}

Result<void> add_move(const std::vector<int>& numbers, Document& document) {
  const Size size = document.setup.size();
  const std::size_t moves_before = document.milliseconds.size();
  if (numbers[0] < 1 || numbers[1] < 1 || !size.contains({numbers[0] - 1, numbers[1] - 1})) {
    return at_move(static_cast<int>(moves_before) + 1,
                   off_board(concat(numbers[0], ',', numbers[1]), size).error());
  }
  document.add_move(point_at({.col = numbers[0] - 1, .row = numbers[1] - 1}),
                    kColors[moves_before % 2]);
  document.milliseconds.push_back(numbers.size() > 2 ? numbers[2] : 0);
  return {};
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace

bool is_psq_header(std::string_view line) {
  return to_lower(trim(line, kSeparators).substr(0, 8)) == "piskvork";
}

Result<Document> read_psq(std::string_view text, const ReadOptions& options) {
  const auto decoded = decode(text, options.charset, options);
  if (!decoded) return pass_on(decoded);
  std::string_view rest = *decoded;
  const std::vector<std::string_view> header = words(take_line(rest), kSeparators);
  const auto side = parse_side(header.size() > 1 ? header[1] : "");
  if (!side) return pass_on(side);

  Document document{.setup = {.side = *side, .rule = options.rule}};
  std::vector<std::string_view> trailer;  // The first lines after the moves: the names, if any.
  for (int line_number = 2; !rest.empty(); ++line_number) {
    const std::string_view line = trim(take_line(rest));
    if (trim(line, kSeparators).empty()) continue;
    const std::vector<int> numbers = numbers_in(line, kSeparators);
    const std::size_t moves = document.milliseconds.size();
    // A move after a line that is none: that line was a damaged move, not the end of the game.
    const bool breaks_off = trailer.empty()
                                ? numbers.size() == 1 && is_half_a_move(line, numbers[0])
                                : numbers.size() > 2;
    if (breaks_off) return at_line(line_number, cut_off(moves).error());
    if (numbers.size() >= 2 && trailer.empty()) {
      if (const auto added = add_move(numbers, document); !added) {
        return at_line(line_number, added.error());
      }
    } else if (const auto rule = league_rule(line)) {
      if (!options.overrule) document.setup.rule = *rule;
    } else if (numbers.size() < 2 && trailer.size() < 2) {
      trailer.push_back(line);
    }
  }
  if (trailer.size() == 2 && !parse_int(trailer[0]) && !parse_int(trailer[1])) {
    document.players = {{std::string(trailer[0]), std::string(trailer[1])}};
  }
  return document;
}

std::string write_psq(const Document& document, BoardResult result) {
  std::string text = concat("Piskvorky ", to_text(document.setup.size()), ", 0:0, 0\n");
  for (std::size_t moves = 0; const Node& node : document.main_line()) {
    if (!node.move) continue;
    const Pos at = pos_of(*node.move);
    const int time = document.milliseconds.empty() ? 0 : document.milliseconds[moves++];
    text += concat(at.col + 1, ',', at.row + 1, ',', time, '\n');
  }
  if (document.players != ByColor<std::string>{}) {
    for (const std::string& player : document.players) {
      // A name stays on its line, and must not pass for a move or a header.
      const std::string name = join(words(player), " ");
      const bool misleads = name.empty() || !numbers_in(name, kSeparators).empty() ||
                            is_psq_header(name) || league_rule(name);
      text += misleads ? concat('[', name, "]\n") : concat(name, '\n');
    }
  }
  if (document.setup.rule == Rule::kFreestyle) return text + "-1";
  const int winner = result == BoardResult::kBlack ? 1 : (result == BoardResult::kWhite ? 2 : 0);
  return concat(text, "-1\n", winner, ',', name_of(document.setup.rule));
}

}  // namespace quadrille::omok
