#include "api/record_json.h"

#include <algorithm>
#include <array>

namespace quadrille::api {
namespace {

// Null if it is absent. Json::value would copy it, however large.
const Json& field_of(const Json& object, const char* name) {
  static const Json absent;
  const auto found = object.find(name);
  return found == object.end() ? absent : *found;
}

bool is_text(const Json& json) { return json.is_string(); }
bool is_flag(const Json& json) { return json.is_boolean(); }
// Bounded so that it fits a 32-bit size_t in WebAssembly. As a time, that is 49 days of play.
bool is_count(const Json& json) {
  return json.is_number_integer() && json >= 0 && json <= 0xFFFF'FFFFU;
}
bool is_texts(const Json& json) { return json.is_array() && std::ranges::all_of(json, is_text); }
bool is_counts(const Json& json) { return json.is_array() && std::ranges::all_of(json, is_count); }
bool is_ending(const Json& json) {
  if (json.is_null()) return true;
  if (!json.is_object() || !is_text(field_of(json, "reason"))) return false;
  const Json& winner = field_of(json, "winner");
  return winner.is_null() || (is_count(winner) && winner <= 1);
}

struct Field {
  const char* name;
  bool (*is_valid)(const Json&);
  bool required;
};

constexpr std::array<Field, 12> kFields{{
    {"version", is_count, true},
    {"game", is_text, true},
    {"setup", is_text, true},
    {"moves", is_texts, true},
    {"id", is_text, false},
    {"level", is_text, false},
    {"players", is_texts, false},
    {"times", is_counts, false},
    {"cursor", is_count, false},
    {"elapsed", is_count, false},
    {"assisted", is_flag, false},
    {"ending", is_ending, false},
}};

std::unexpected<Error> bad_field(std::string_view name) {
  return fail("record.bad_field", "the record's '{field}' is missing or damaged",
              {{"field", name}});
}

Result<void> check_shape(const Json& json) {
  if (!json.is_object()) return fail("record.not_a_record", "this is not a Quadrille record");
  // A newer version may have changed any other field, so it is named first.
  if (const Json& version = field_of(json, "version");
      is_count(version) && version > kRecordVersion) {
    return fail("record.newer_version",
                "the record has format version {version}; this Quadrille reads up to {supported}",
                {{"version", version.get<std::int64_t>()}, {"supported", kRecordVersion}});
  }
  for (const Field& field : kFields) {
    const auto value = json.find(field.name);
    if (value == json.end() ? field.required : !field.is_valid(*value))
      return bad_field(field.name);
  }
  return {};
}

std::optional<Ending> read_ending(const Json& json) {
  if (json.is_null()) return std::nullopt;
  const Json& winner = field_of(json, "winner");
  return Ending{.reason = json.at("reason").get<std::string>(),
                .winner = winner.is_null() ? std::nullopt : std::optional(winner.get<int>())};
}

Json write_ending(const std::optional<Ending>& ending) {
  if (!ending) return nullptr;
  return {{"reason", ending->reason}, {"winner", ending->winner}};
}

}  // namespace

Result<Record> read_record(const Json& json) {
  if (const auto shape = check_shape(json); !shape) return pass_on(shape);
  Record record;
  record.id = json.value("id", "");
  record.level = json.value("level", "");
  json.at("game").get_to(record.game);
  json.at("setup").get_to(record.setup);
  json.at("moves").get_to(record.moves);
  record.players = json.value("players", record.players);
  record.times = json.value("times", std::vector<std::int64_t>(record.moves.size()));
  if (record.times.size() != record.moves.size()) return bad_field("times");
  record.cursor = json.value("cursor", record.moves.size());
  record.elapsed = json.value("elapsed", record.times.empty() ? 0 : record.times.back());
  record.assisted = json.value("assisted", false);
  record.ending = read_ending(field_of(json, "ending"));
  return record;
}

Json write_record(const Record& record) {
  return {{"version", kRecordVersion},   {"id", record.id},
          {"game", record.game},         {"setup", record.setup},
          {"level", record.level},       {"players", record.players},
          {"moves", record.moves},       {"times", record.times},
          {"cursor", record.cursor},     {"elapsed", record.elapsed},
          {"assisted", record.assisted}, {"ending", write_ending(record.ending)}};
}

std::unexpected<Error> of_another_game(const Record& record) {
  return fail("record.unknown_game", "the record is of another game, '{game}'",
              {{"game", record.game}});
}

}  // namespace quadrille::api
