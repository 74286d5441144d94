#include <map>

#include "core/text.h"
#include "io/lines.h"
#include "omok/formats/names.h"
#include "omok/formats/programs.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {

bool is_playok_tag(std::string_view line) {
  line = trim(line);
  return line.starts_with('[') && line.ends_with("\"]") && is_letter(line[1]);
}

// Its tags and its result go by the seats. In Swap2 a color among the moves is one that is chosen:
// by the second player after three stones, and by the first after five.
Result<Document> read_playok(std::string_view text, const ReadOptions& options) {
  const auto decoded = decode(text, options.charset, options);
  if (!decoded) return pass_on(decoded);
  std::map<std::string, std::string_view> tags;
  std::string all_moves;
  for_each_line(*decoded, 1, [&](const Line& line) {
    if (!is_playok_tag(line.text)) {
      all_moves += concat(line.text, ' ');
    } else {
      const auto parts = split(line.text, '"');
      tags[to_lower(trim(parts[0], " \t["))] = parts[1];
    }
  });
  const auto type = words(tags["gametype"], ", ");
  const auto side = type.size() > 1 ? parse_side(type[1]) : options.side;
  if (!side) return pass_on(side);
  const bool is_playok = !type.empty() && !options.overrule;
  const Setup setup{.side = *side, .rule = is_playok ? Rule::kStandard : options.rule};

  std::string_view moves = all_moves;
  auto end = take_stated_end(moves);
  if (!end) end = end_named(tags["result"]);
  std::string stones;
  bool is_swapped = false;
  for (int count = 0; const std::string_view word : words(moves)) {
    if (const auto color = parse_color(word)) {
      is_swapped = (*color == Color::kBlack) == (count <= 3);
    } else {
      count += is_digit(word.back()) ? 1 : 0;
      stones += concat(word, ' ');
    }
  }
  const auto points = parse_points(stones, setup.size());
  if (!points) return pass_on(points);

  Document document = Document::of_line(setup, *points);
  document.players = {{std::string(tags[is_swapped ? "white" : "black"]),
                       std::string(tags[is_swapped ? "black" : "white"])}};
  if (is_swapped && end &&
      (end->result == BoardResult::kBlack || end->result == BoardResult::kWhite)) {
    end->result = end->result == BoardResult::kBlack ? BoardResult::kWhite : BoardResult::kBlack;
  }
  document.end = std::move(end);
  return document;
}

}  // namespace quadrille::omok
