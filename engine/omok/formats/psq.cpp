#include "omok/formats/psq.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille::omok {
namespace {

constexpr std::string_view kSeparators = " \t,;\"";

// The numbers on a line, or none if anything else is on it.
std::vector<int> numbers_on(std::string_view line) {
  std::vector<int> numbers;
  for (const std::string_view word : words(line, kSeparators)) {
    const auto number = parse_int(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

// The moves are followed by a result from -1 to 2; any other lone number is half of a move.
bool is_half_a_move(std::string_view line, int number) {
  return number > 2 || (number > 0 && line.ends_with(','));
}

Result<Node> read_move(const std::vector<int>& numbers, Size size, std::size_t moves_before) {
  if (numbers[0] < 1 || numbers[1] < 1 || !size.contains({numbers[0] - 1, numbers[1] - 1})) {
    return at_move(static_cast<int>(moves_before) + 1,
                   fail("omok.off_board", "{point} is off the {size} board",
                        {{"point", concat(numbers[0], ',', numbers[1])}, {"size", to_text(size)}})
                       .error());
  }
  return Node{.move = point_at({.col = numbers[0] - 1, .row = numbers[1] - 1}),
              .color = kColors[moves_before % 2],
              .milliseconds = numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt};
}

}  // namespace

bool is_psq_header(std::string_view line) {
  return to_lower(trim(line, kSeparators).substr(0, 8)) == "piskvork";
}

Result<Document> read_psq(std::string_view text, const ReadOptions& options) {
  const auto decoded = decode(text, options.charset, options);
  if (!decoded) return pass_on(decoded);
  const std::vector<std::string_view> lines = split(*decoded, '\n');
  const std::vector<std::string_view> header = words(lines.front(), kSeparators);
  const auto side = parse_side(header.size() > 1 ? header[1] : "");
  if (!side) return pass_on(side);

  Document document{.setup = {.side = *side, .rule = options.rule}};
  std::vector<std::string_view> trailer;
  for (int number = 2; const std::string_view raw : std::span(lines).subspan(1)) {
    const int line_number = number++;
    const std::string_view line = trim(raw);
    if (trim(line, kSeparators).empty()) continue;
    const std::vector<int> numbers = numbers_on(line);
    const std::size_t moves = document.nodes.size() - 1;
    if (numbers.size() >= 2) {
      // Moves after a line that is none: that line was a damaged move, not the end of the game.
      const auto move =
          trailer.empty() ? read_move(numbers, document.setup.size(), moves) : cut_off(moves);
      if (!move && (trailer.empty() || numbers.size() > 2))
        return at_line(line_number, move.error());
      if (move) document.add_child(moves, *move);
    } else if (trailer.empty() && !numbers.empty() && is_half_a_move(line, numbers[0])) {
      return at_line(line_number, cut_off(moves).error());
    } else {
      trailer.push_back(line);
    }
  }
  if (trailer.size() >= 2 && !parse_int(trailer[0]) && !parse_int(trailer[1])) {
    document.players = {{std::string(trailer[0]), std::string(trailer[1])}};
  }
  return document;
}

std::string write_psq(const Document& document) {
  std::string text = concat("Piskvorky ", to_text(document.setup.size()), ", 0:0, 0\n");
  for (const Node* node : document.main_line()) {
    if (!node->move) continue;
    const Pos at = pos_of(*node->move);
    text += concat(at.col + 1, ',', at.row + 1, ',', node->milliseconds.value_or(0), '\n');
  }
  if (document.players != ByColor<std::string>{}) {
    for (const std::string& player : document.players) {
      // A name stays on its line, and must not pass for a move or a header.
      const std::string name = join(words(player), " ");
      const bool misleads = name.empty() || !numbers_on(name).empty() || is_psq_header(name);
      text += misleads ? concat('[', name, "]\n") : concat(name, '\n');
    }
  }
  return text + "-1";
}

}  // namespace quadrille::omok
