#include "io/record_json.h"

#include <algorithm>
#include <array>
#include <span>

namespace quadrille {
namespace {

// Far more than a front end writes. They keep a link or a file from smuggling in bulk.
constexpr std::size_t kLongestLabel = 1000;
constexpr std::size_t kMostModeFields = 32;
constexpr std::size_t kMostHelps = 100'000;

constexpr auto kOriginKinds = std::to_array<std::string_view>(
    {"dealt", "daily", "typed", "file", "link", "lesson", "room", "race", "watched"});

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

// The first of `fields` that `object` lacks or has in another shape, if any.
const Field* first_bad(const Json& object, std::span<const Field> fields) {
  for (const Field& field : fields) {
    const auto value = object.find(field.name);
    if (value == object.end() ? field.required : !field.is_valid(*value)) return &field;
  }
  return nullptr;
}

bool is_label(const Json& json) {
  return json.is_string() && json.get_ref<const std::string&>().size() <= kLongestLabel;
}
bool is_label_or_null(const Json& json) { return json.is_null() || is_label(json); }

bool is_mode(const Json& json) {
  if (!json.is_object() || json.size() > kMostModeFields) return false;
  return std::ranges::all_of(json.get_ref<const Json::object_t&>(), [](const auto& field) {
    const auto& [name, value] = field;
    return name.size() <= kLongestLabel && (is_label(value) || is_count(value) || is_flag(value));
  });
}

bool is_origin_kind(const Json& json) {
  return json.is_string() &&
         std::ranges::contains(kOriginKinds, json.get_ref<const std::string&>());
}

constexpr auto kOriginFields = std::to_array<Field>({
    {"kind", is_origin_kind, true},
    {"day", is_label, false},
    {"room", is_label, false},
    {"round", is_count, false},
    {"earlier", is_count, false},
    {"original", is_label, false},
});

constexpr auto kHelpFields = std::to_array<Field>({
    {"kind", is_label, true},
    {"move", is_count, true},
    {"skill", is_label_or_null, false},
});

bool is_origin(const Json& json) {
  return json.is_null() || (json.is_object() && first_bad(json, kOriginFields) == nullptr);
}
bool is_help(const Json& json) {
  return json.is_object() && first_bad(json, kHelpFields) == nullptr;
}
bool is_helps(const Json& json) {
  return json.is_array() && json.size() <= kMostHelps && std::ranges::all_of(json, is_help);
}

constexpr auto kFields = std::to_array<Field>({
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
    {"mode", is_mode, false},
    {"origin", is_origin, false},
    {"help", is_helps, false},
    {"start", is_count, false},
    {"ended", is_flag, false},
});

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
  if (const Field* field = first_bad(json, kFields)) return bad_field(field->name);
  return {};
}

template <class T>
std::optional<T> optional_field(const Json& object, const char* name) {
  const Json& value = field_of(object, name);
  return value.is_null() ? std::nullopt : std::optional(value.get<T>());
}

std::optional<Ending> read_ending(const Json& json) {
  if (json.is_null()) return std::nullopt;
  return Ending{.reason = json.at("reason").get<std::string>(),
                .winner = optional_field<Seat>(json, "winner")};
}

Json write_ending(const std::optional<Ending>& ending) {
  if (!ending) return nullptr;
  return {{"reason", ending->reason}, {"winner", ending->winner}};
}

std::vector<ModeField> read_mode(const Json& json) {
  std::vector<ModeField> mode;
  if (json.is_null()) return mode;
  for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
    ModeField& field = mode.emplace_back(name);
    if (is_text(value)) field.value = value.get<std::string>();
    if (is_count(value)) field.value = value.get<std::int64_t>();
    if (is_flag(value)) field.value = value.get<bool>();
  }
  return mode;
}

Json write_mode(std::span<const ModeField> mode) {
  Json json = Json::object();
  for (const ModeField& field : mode) {
    std::visit([&](const auto& value) { json[field.name] = value; }, field.value);
  }
  return json;
}

std::optional<Origin> read_origin(const Json& json) {
  if (json.is_null()) return std::nullopt;
  return Origin{.kind = json.at("kind").get<std::string>(),
                .day = optional_field<std::string>(json, "day"),
                .room = optional_field<std::string>(json, "room"),
                .round = optional_field<std::int64_t>(json, "round"),
                .earlier = optional_field<std::int64_t>(json, "earlier"),
                .original = optional_field<std::string>(json, "original")};
}

Json write_origin(const std::optional<Origin>& origin) {
  if (!origin) return nullptr;
  Json json{{"kind", origin->kind}};
  if (origin->day) json["day"] = *origin->day;
  if (origin->room) json["room"] = *origin->room;
  if (origin->round) json["round"] = *origin->round;
  if (origin->earlier) json["earlier"] = *origin->earlier;
  if (origin->original) json["original"] = *origin->original;
  return json;
}

std::vector<Help> read_help(const Json& json) {
  std::vector<Help> helps;
  for (const Json& help : json) {
    helps.push_back({.kind = help.at("kind").get<std::string>(),
                     .move = help.at("move").get<std::size_t>(),
                     .skill = optional_field<std::string>(help, "skill")});
  }
  return helps;
}

Json write_help(std::span<const Help> helps) {
  Json json = Json::array();
  for (const Help& help : helps) {
    json.push_back({{"kind", help.kind}, {"move", help.move}, {"skill", help.skill}});
  }
  return json;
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
  record.mode = read_mode(field_of(json, "mode"));
  record.origin = read_origin(field_of(json, "origin"));
  record.help = read_help(field_of(json, "help"));
  record.start = json.value("start", record.start);
  if (record.start > record.moves.size()) return bad_field("start");
  record.ended = json.value("ended", false);
  return record;
}

Json write_record(const Record& record) {
  return {{"version", kRecordVersion},
          {"id", record.id},
          {"game", record.game},
          {"setup", record.setup},
          {"level", record.level},
          {"players", record.players},
          {"moves", record.moves},
          {"times", record.times},
          {"cursor", record.cursor},
          {"elapsed", record.elapsed},
          {"assisted", record.assisted},
          {"ending", write_ending(record.ending)},
          {"mode", write_mode(record.mode)},
          {"origin", write_origin(record.origin)},
          {"help", write_help(record.help)},
          {"start", record.start},
          {"ended", record.ended}};
}

std::unexpected<Error> of_another_game(const Record& record) {
  return fail("record.unknown_game", "the record is of another game, '{game}'",
              {{"game", record.game}});
}

bool is_record(const Json& json) { return json.contains("setup") && json.contains("game"); }

Result<Record> read_record_of(std::string_view game, const Json& json) {
  auto record = read_record(json);
  if (record && record->game != game) return of_another_game(*record);
  return record;
}

}  // namespace quadrille
