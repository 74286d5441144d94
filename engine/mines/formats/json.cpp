#include "mines/formats/json.h"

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
  const auto record = read_record_of(Game::kName, json);
  if (!record) return pass_on(record);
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

Result<Document> document_from(const Json& json) {
  if (is_record(json)) return document_from_record(json);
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

bool is_document(const Json& json) { return is_record(json) || json.contains("rows"); }

}  // namespace

void read_json(const JsonText& text, Findings<Document>& out) {
  read_json_items(text, is_document, document_from, out);
}

}  // namespace quadrille::mines
