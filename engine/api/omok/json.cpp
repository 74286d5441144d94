#include "api/omok/json.h"

#include <cmath>

#include "io/record_json.h"
#include "core/text.h"
#include "omok/rules/notation.h"
#include "omok/solve/engine.h"

namespace quadrille::omok {
namespace {

// A field as text: a string as it is, and a list with spaces between its items.
std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return api::to_line(value);
  std::string text;
  for (const Json& item : value)
    text += (item.is_string() ? text_of(item) : api::to_line(item)) + ' ';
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
  const auto record = read_record(json);
  if (!record) return pass_on(record);
  if (record->game != Game::kName) return of_another_game(*record);
  const auto timeline = open_timeline<Game>(*record);
  if (!timeline) return pass_on(timeline);
  Setup setup = parse_setup(record->setup).value();
  if (options.overrule) setup.rule = options.rule;
  return Document::of_game(setup, timeline->state(), record->players);
}

}  // namespace

void to_json(Json& json, const Cell& cell) {
  const Color color = cell.stone == Stone::kBlack ? Color::kBlack : Color::kWhite;
  json = {{"stone", cell.stone == Stone::kEmpty ? Json() : Json(name_of(color))},
          {"number", cell.number},
          {"last", cell.last},
          {"winning", cell.winning},
          {"forbidden", name_or_null(cell.forbidden)}};
}

void to_json(Json& json, const Summary& summary) {
  constexpr EnumArray<Swap2::Phase, const char*, 5> kPhases{
      {"place-three", "first-choice", "place-two", "last-choice", "play"}};
  const Size size = square(summary.side);
  json = {{"size", summary.side},
          {"rule", name_of(summary.rule)},
          {"to_move", name_of(summary.to_move)},
          {"result", name_of(summary.result)},
          {"winning_line", to_text(summary.winning_line, size)},
          {"foul", name_or_null(summary.losing_foul)},
          {"last", summary.last ? Json(to_text(*summary.last, size)) : Json()},
          {"stones", summary.stones},
          {"phase", kPhases[summary.phase]},
          {"seat", summary.actor},
          {"black_seat", summary.black_seat}};
}

Json lines_json(std::span<const std::vector<Point>> lines, Size size) {
  Json list = Json::array();
  for (const std::vector<Point>& line : lines) list.push_back(to_text(line, size));
  return list;
}

Json variations_json(std::span<const Variation> variations, const State& state) {
  Json list = Json::array();
  for (const Variation& variation : variations) {
    list.push_back({{"move", to_text(variation.move(), state.board.size())},
                    {"score", variation.score},
                    {"chance", black_chance(variation.score, state.to_move)},
                    {"win_in", moves_to_win(variation.score)},
                    {"line", to_text(variation.moves, state.board.size())}});
  }
  return list;
}

double black_chance(Score score, Color to_move) {
  return std::round(1000 * win_chance(to_move == Color::kBlack ? score : -score)) / 1000;
}

Result<Document> document_from_json(std::string_view text, const ReadOptions& options) {
  const auto json = parse_json(text);
  if (!json) return pass_on(json);
  if (json->contains("setup") && json->contains("game"))
    return document_from_record(*json, options);
  if (!json->contains("moves") && !(json->contains("black") && json->contains("white"))) {
    return fail("omok.bad_json", R"(a position needs "black" and "white", and a game "moves")");
  }
  const auto setup = setup_from(*json, options);
  if (!setup) return pass_on(setup);
  const auto moves = points_in(*json, "moves", setup->size());
  if (!moves) return pass_on(moves);
  return Document::of_line(*setup, *moves);
}

}  // namespace quadrille::omok
