#include "api/mines/json.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "io/json_reader.h"
#include "io/record_json.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {
namespace {

std::unexpected<Error> bad_field(std::string_view field, std::string_view expected) {
  return fail("mines.bad_field", R"("{field}" must be {expected})",
              {{"field", field}, {"expected", expected}});
}

bool is_int(const Json& json) {
  if (!json.is_number()) return false;
  const auto value = json.get<double>();
  return std::abs(value) <= std::numeric_limits<int>::max() && value == std::trunc(value);
}

Result<Heading> heading_from(const Json& json) {
  const auto has = [&](const char* field) {
    return json.contains(field) && !json[field].is_null();
  };
  Heading heading;
  for (const auto& [field, value] : {std::pair{"width", &heading.width},
                                     {"height", &heading.height},
                                     {"mines", &heading.mines}}) {
    if (!has(field)) continue;
    if (!is_int(json[field])) return bad_field(field, "a whole number");
    *value = json[field].get<int>();
  }
  if (!has("start")) return heading;
  const Json& start = json["start"];
  if (!start.is_array() || start.size() != 2 || !is_int(start[0]) || !is_int(start[1])) {
    return bad_field("start", "[column, row]");
  }
  heading.start = Pos{start[0].get<int>(), start[1].get<int>()};
  return heading;
}

// The moves up to its cursor, or the board if there are none.
Result<Document> document_from_record(const Json& json) {
  const auto record = read_record(json);
  if (!record) return pass_on(record);
  if (record->game != Game::kName) return of_another_game(*record);
  const auto timeline = open_timeline<Game>(*record);
  if (!timeline) return pass_on(timeline);
  Replay replay{.end = timeline->state()};
  const auto& deal = replay.end.setup->deal;
  if (!deal) return not_dealt();
  if (replay.end.opened == 0) return Board{deal->layout, deal->start};
  for (std::size_t i = 0; i < record->cursor; ++i) {
    replay.moves.push_back(Game::parse_move(replay.end, timeline->moves()[i]).value());
    replay.times.push_back(std::max(record->times[i], i == 0 ? 0 : replay.times.back()));
  }
  return replay;
}

}  // namespace

void to_json(Json& json, Look look) { json = std::string(1, static_cast<char>(look)); }

void to_json(Json& json, const Summary& summary) {
  json = {{"mines", summary.mines},
          {"counter", summary.counter},
          {"opened", summary.opened},
          {"mode", to_text(summary.mode)},
          {"firstClick", to_text(summary.first_click)},
          {"start", summary.start}};
}

void to_json(Json& json, const Move& move) { json = to_text(move); }

void to_json(Json& json, const Risk& risk) {
  json = {{"cell", risk.cell}, {"probability", risk.chance}};
}

void to_json(Json& json, const Step& step) {
  json = {{"rule", rule_of(step.pattern)},
          {"pattern", to_text(step.pattern)},
          {"numbers", step.numbers},
          {"needs", step.needs},
          {"known", step.known},
          {"cells", step.cells},
          {"safe", step.safe},
          {"mines", step.mines},
          {"minesLeft", step.mines_left}};
}

void to_json(Json& json, const Verdict& verdict) {
  json = verdict.hit;
  json["exact"] = verdict.exact;
  switch (verdict.kind) {
    case Verdict::Kind::kCertain: json["kind"] = "certain"; break;
    case Verdict::Kind::kNeedless:
      json["kind"] = "needless";
      json["safe"] = verdict.safest.cell;
      break;
    case Verdict::Kind::kForced:
      json["kind"] = "forced";
      json["safest"] = verdict.safest;
      return;
  }
  json["steps"] = verdict.steps;
}

void to_json(Json& json, const Guess& guess) {
  json = guess.risk;
  json["move"] = guess.move;
  json["needless"] = guess.was_needless();
  json["safe"] = guess.safe;
}

void to_json(Json& json, const Performance& performance) {
  json = {{"bbbv", performance.board.bbbv},       {"openings", performance.board.openings},
          {"islands", performance.board.islands}, {"solved", performance.solved},
          {"clicks", performance.clicks()},       {"left", performance.left},
          {"right", performance.right},           {"chords", performance.chords},
          {"wasted", performance.wasted},         {"efficiency", performance.efficiency()}};
}

Json chance_json(const Position& position, const Odds& odds, Pos cell) {
  return position.is_open(cell) ? Json() : Json(odds.chances[cell]);
}

Result<Document> document_from(const Json& json) {
  if (json.contains("setup") && json.contains("game")) return document_from_record(json);
  const auto is_text = [](const Json& row) { return row.is_string(); };
  if (!json.contains("rows") || !json["rows"].is_array() ||
      !std::ranges::all_of(json["rows"], is_text)) {
    return bad_field("rows", "a list of strings");
  }
  const auto heading = heading_from(json);
  if (!heading) return pass_on(heading);
  Rows rows(*heading);
  for (const Json& row : json["rows"]) rows.add(row.get<std::string>());
  return rows.finish();
}

FileReader any_file_reader() {
  return FileReader(std::make_unique<api::JsonReader<Document>>(document_from));
}

}  // namespace quadrille::mines
