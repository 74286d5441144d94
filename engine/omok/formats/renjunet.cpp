#include "omok/formats/renjunet.h"

#include "omok/formats/names.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {

void RenjuNetDatabase::add(const Found<XmlElement>& found, const ReadOptions& options,
                           FoundItems<Document>& out) {
  if (!found.item) return out.push_back({found.line, pass_on(found.item)});
  const XmlElement& element = *found.item;
  const std::string id(element.field("id"));
  if (element.name == "game") {
    out.push_back({found.line, read_game(element, options)});
  } else if (element.name == "player") {
    players_[id] = trim(concat(element.field("name"), ' ', element.field("surname")));
  } else {
    const bool is_gomoku = to_lower(element.field("name")).contains("gomoku");
    rules_[id] =
        is_gomoku ? Rule::kStandard : rule_named(element.field("name")).value_or(Rule::kRenju);
  }
}

Result<Document> RenjuNetDatabase::read_game(const XmlElement& game, const ReadOptions& options) {
  const auto listed = rules_.find(std::string(game.field("rule")));
  const Rule rule = listed == rules_.end() ? Rule::kRenju : listed->second;
  const Setup setup{.rule = options.overrule ? options.rule : rule};
  const auto moves = parse_points(game.field("move"), setup.size());
  if (!moves) return pass_on(moves);

  Document document = Document::of_line(setup, *moves);
  for (const Color color : kColors) {
    document.players[color] = players_[std::string(game.field(name_of(color)))];
  }
  const std::string_view score = game.field("bresult");  // Black's.
  if (score == "1" || score == "0") document.end = end_named(score == "1" ? "1-0" : "0-1");
  if (score == "0.5") document.end = end_named("draw");
  return document;
}

}  // namespace quadrille::omok
