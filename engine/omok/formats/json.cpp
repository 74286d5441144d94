// Games in JSON: a position ("black" and "white"), "moves", or a Record.

#include "io/json_reader.h"
#include "io/record_json.h"
#include "omok/formats/reader.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

// A field as text: a string as it is, and a list with spaces between its items.
std::string text_of(const Json& value) {
  if (!value.is_array()) return unquoted(value);
  std::string text;
  for (const Json& item : value) text += unquoted(item) + ' ';
  return text;
}

Result<std::vector<Point>> points_in(const Json& json, std::string_view field, Size size) {
  return parse_points(json.contains(field) ? text_of(json[field]) : "", size);
}

Result<Setup> setup_from(const Json& json, const ReadOptions& options) {
  const auto side = json.contains("size") ? parse_side(text_of(json["size"])) : options.side;
  if (!side) return pass_on(side);
  const auto rule =
      json.contains("rule") && !options.overrule ? parse_rule(text_of(json["rule"])) : options.rule;
  if (!rule) return pass_on(rule);

  Setup setup{.side = *side, .rule = *rule};
  for (const Color color : kColors) {
    const auto stones = points_in(json, name_of(color), setup.size());
    if (!stones) return pass_on(stones);
    setup.stones[color] = *stones;
  }
  const auto turn = turn_from_counts(setup);
  if (!turn) return pass_on(turn);
  // With equal counts White may have begun.
  if (*turn == Color::kBlack && !json.contains("moves") && json.contains("to_move") &&
      json["to_move"] == "white") {
    setup.turn = Color::kWhite;
  }
  return setup;
}

Result<Document> document_from_record(const Json& json, const ReadOptions& options) {
  const auto record = read_record_of(Game::kName, json);
  if (!record) return pass_on(record);
  const auto timeline = open_timeline<Game>(*record);
  if (!timeline) return pass_on(timeline);
  Setup setup = parse_setup(record->setup).value();
  if (options.overrule) setup.rule = options.rule;
  return Document::of_game(setup, timeline->state(), record->players, record->ending);
}

bool is_game(const Json& json) {
  return is_record(json) || json.contains("moves") ||
         (json.contains("black") && json.contains("white"));
}

Result<Document> document_from(const Json& json, const ReadOptions& options) {
  if (is_record(json)) return document_from_record(json, options);
  if (!is_game(json)) {
    return fail("omok.bad_json", R"(a position needs "black" and "white", and a game "moves")");
  }
  const auto setup = setup_from(json, options);
  if (!setup) return pass_on(setup);
  const auto moves = points_in(json, "moves", setup->size());
  if (!moves) return pass_on(moves);
  return Document::of_line(*setup, *moves);
}

}  // namespace

void DocumentReader::read_json(const JsonText& text) {
  has_begun_ = true;
  move_text_.flush(out());
  const auto convert = [&](const Json& json) { return document_from(json, options_); };
  read_json_items(text, is_game, convert, out());
}

}  // namespace quadrille::omok
