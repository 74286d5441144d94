#include "mines/formats/json.h"

#include <algorithm>

#include "io/json_reader.h"
#include "io/record_json.h"
#include "io/table.h"
#include "mines/formats/reader.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {
namespace {

std::unexpected<Error> bad_field(std::string_view field, std::string_view expected) {
  return fail("mines.bad_field", R"("{field}" must be {expected})",
              {{"field", field}, {"expected", expected}});
}

// Data tools may write it as 5.0 or "5".
std::optional<int> whole_number(const Json& json) {
  return json.is_structured() ? std::nullopt : parse_int(plain_number(unquoted(json)));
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
    *value = whole_number(json[field]);
    if (!*value) return bad_field(field, "a whole number");
  }
  if (!has("start")) return heading;
  const Json& start = json["start"];
  const bool is_pair = start.is_array() && start.size() == 2;
  const auto col = is_pair ? whole_number(start[0]) : std::nullopt;
  const auto row = is_pair ? whole_number(start[1]) : std::nullopt;
  if (!col || !row) return bad_field("start", "[column, row]");
  heading.start = Pos{*col, *row};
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

bool is_document(const Json& json) { return is_record(json) || json.contains("rows"); }

}  // namespace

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

void FileReader::read_json(const JsonText& text) {
  end_item();
  read_json_items(text, is_document, document_from, out());
}

}  // namespace quadrille::mines
