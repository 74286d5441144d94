#include "io/record_json.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace quadrille {
namespace {

// Far more than a front end writes. They keep a link or a file from smuggling in bulk.
constexpr std::size_t kLongestLabel = 1000;
constexpr std::size_t kMostModeFields = 32;
constexpr std::size_t kMostHelps = 100'000;

constexpr auto kOriginKinds = std::to_array<std::string_view>(
    {"dealt", "daily", "typed", "file", "link", "lesson", "room", "race", "watched"});

bool is_text(const Json& json) { return json.is_string(); }
bool is_flag(const Json& json) { return json.is_boolean(); }
// Bounded so that it fits a 32-bit size_t in WebAssembly. As a time, that is 49 days of play.
bool is_count(const Json& json) {
  return json.is_number_integer() && json >= 0 && json <= 0xFFFF'FFFFU;
}
bool is_seat(const Json& json) { return is_count(json) && json <= 1; }

struct Field {
  const char* name;
  bool (*is_valid)(const Json&);
  bool required = false;
};

// The first of `fields` that `object` lacks or has in another shape, if any.
const Field* first_bad(const Json& object, std::span<const Field> fields) {
  for (const Field& field : fields) {
    const auto value = object.find(field.name);
    if (value == object.end() ? field.required : !field.is_valid(*value)) return &field;
  }
  return nullptr;
}

// Every shape has a required field, so nothing but an object passes.
template <const auto& Shape>
bool has_shape(const Json& json) {
  return first_bad(json, Shape) == nullptr;
}

template <auto IsValid>
bool is_null_or(const Json& json) {
  return json.is_null() || IsValid(json);
}

template <auto IsValid, std::size_t Most = SIZE_MAX>
bool is_list_of(const Json& json) {
  return json.is_array() && json.size() <= Most && std::ranges::all_of(json, IsValid);
}

bool is_label(const Json& json) {
  return json.is_string() && json.get_ref<const std::string&>().size() <= kLongestLabel;
}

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

constexpr auto kEndingFields = std::to_array<Field>({
    {"reason", is_text, true},
    {"winner", is_null_or<is_seat>},
});

constexpr auto kOriginFields = std::to_array<Field>({
    {"kind", is_origin_kind, true},
    {"day", is_label},
    {"room", is_label},
    {"round", is_count},
    {"earlier", is_count},
    {"original", is_label},
});

constexpr auto kHelpFields = std::to_array<Field>({
    {"kind", is_label, true},
    {"move", is_count, true},
    {"skill", is_null_or<is_label>},
});

constexpr auto kFields = std::to_array<Field>({
    {"version", is_count, true},
    {"game", is_text, true},
    {"setup", is_text, true},
    {"moves", is_list_of<is_text>, true},
    {"id", is_text},
    {"level", is_text},
    {"players", is_list_of<is_text>},
    {"times", is_list_of<is_count>},
    {"cursor", is_count},
    {"elapsed", is_count},
    {"assisted", is_flag},
    {"ending", is_null_or<has_shape<kEndingFields>>},
    {"mode", is_mode},
    {"origin", is_null_or<has_shape<kOriginFields>>},
    {"help", is_list_of<has_shape<kHelpFields>, kMostHelps>},
    {"start", is_count},
    {"ended", is_flag},
    {"annotations", is_text},
});

std::unexpected<Error> bad_field(std::string_view name) {
  return fail("record.bad_field", "the record's '{field}' is missing or damaged",
              {{"field", name}});
}

Result<void> check_shape(const Json& json) {
  if (!json.is_object()) return fail("record.not_a_record", "this is not a Quadrille record");
  // A newer version may have changed any other field, so it is named first.
  if (const auto version = json.find("version");
      version != json.end() && is_count(*version) && *version > kRecordVersion) {
    return fail("record.newer_version",
                "the record has format version {version}; this Quadrille reads up to {supported}",
                {{"version", version->get<std::int64_t>()}, {"supported", kRecordVersion}});
  }
  if (const Field* field = first_bad(json, kFields)) return bad_field(field->name);
  return {};
}

}  // namespace

// The library finds these conversions only in this namespace itself. They take checked shapes.
template <class T>
static void from_json(const Json& json, std::optional<T>& value) {
  if (!json.is_null()) value = json.get<T>();
}

static void from_json(const Json& json, std::vector<ModeField>& mode) {
  for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
    ModeField& field = mode.emplace_back(name);
    if (is_text(value)) field.value = value.get<std::string>();
    if (is_count(value)) field.value = value.get<std::int64_t>();
    if (is_flag(value)) field.value = value.get<bool>();
  }
}

static void to_json(Json& json, const std::vector<ModeField>& mode) {
  json = Json::object();
  for (const ModeField& field : mode) {
    std::visit([&](const auto& value) { json[field.name] = value; }, field.value);
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Ending, reason, winner)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Origin, kind, day, room, round, earlier, original)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Help, kind, move, skill)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Record, id, game, setup, level, players, moves,
                                                times, cursor, elapsed, assisted, ending, mode,
                                                origin, help, start, ended)

Result<Record> read_record(const Json& json) {
  if (const auto shape = check_shape(json); !shape) return pass_on(shape);
  auto record = json.get<Record>();
  record.annotations = json.value("annotations", "");
  if (!json.contains("times")) record.times.resize(record.moves.size());
  if (!json.contains("cursor")) record.cursor = record.moves.size();
  if (!json.contains("elapsed") && !record.times.empty()) record.elapsed = record.times.back();
  if (record.times.size() != record.moves.size()) return bad_field("times");
  if (record.start > record.moves.size()) return bad_field("start");
  return record;
}

Json write_record(const Record& record) {
  Json json{{"version", kRecordVersion}};
  json.get_ref<Json::object_t&>().reserve(kFields.size());  // Growing would copy the moves.
  to_json(json, record);
  if (!record.annotations.empty()) json["annotations"] = record.annotations;
  // An origin has only the fields that apply to its kind.
  for (const Field& field : kOriginFields) {
    if (record.origin && json["origin"][field.name].is_null()) json["origin"].erase(field.name);
  }
  return json;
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
