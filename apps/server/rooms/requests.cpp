#include "server/rooms/requests.h"

#include <algorithm>
#include <random>

#include "api/json.h"
#include "core/text.h"
#include "server/digest.h"

namespace quadrille::server {
namespace {

constexpr int kLongestName = 40;
constexpr std::size_t kLongestId = 128;
constexpr std::size_t kShortestSecret = 32;
constexpr std::size_t kLongestSecret = 128;
constexpr int kMostSeconds = 3 * 24 * 3600;

bool is_url_safe(std::string_view text) {
  return std::ranges::all_of(text, [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("-._~").contains(c);
  });
}

bool has_controls(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; });
}

// The fields of a JSON body. The first that is wrong is remembered, and reads as its default.
class Fields {
 public:
  explicit Fields(Result<Json> object) {
    if (object && !object->is_object())
      object = fail("request.bad_body", "a JSON object is expected");
    if (object)
      object_ = *std::move(object);
    else
      error_ = object.error();
  }
  explicit Fields(const Request& request)
      : Fields(parse_json(trim(request.body).empty() ? "{}" : request.body)) {}

  [[nodiscard]] Json at(const char* name) const { return object_.value(name, Json()); }
  [[nodiscard]] bool has(const char* name) const { return !at(name).is_null(); }

  std::string text(const char* name, std::optional<std::string> otherwise = {}) {
    if (!has(name) && otherwise) return *otherwise;
    if (at(name).is_string() && !has_controls(at(name).get<std::string>())) return at(name);
    refuse(name, "text without control characters");
    return {};
  }

  std::string choice(const char* name, const auto& choices,
                     std::optional<std::string> otherwise = {}) {
    if (!has(name) && otherwise) return *otherwise;
    if (at(name).is_string() && std::ranges::contains(choices, at(name).get<std::string>()))
      return at(name);
    refuse(name, concat("one of ", join(choices, ", ")));
    return {};
  }

  std::int64_t number(const char* name, int least, int most, std::optional<int> otherwise = {}) {
    if (!has(name) && otherwise) return *otherwise;
    if (at(name).is_number_integer() && at(name) >= least && at(name) <= most) return at(name);
    refuse(name, concat("a whole number from ", least, " to ", most));
    return least;
  }

  std::string player_name() {
    std::string name(trim(text("name", "")));
    if (std::ranges::count_if(name, std::not_fn(is_utf8_continuation)) > kLongestName) {
      refuse("name", concat("at most ", kLongestName, " characters long"));
    }
    return name;
  }

  void refuse(std::string_view name, std::string_view wanted) {
    if (error_) return;
    error_ = fail("request.bad_field", "\"{field}\" must be {wanted}",
                  {{"field", name}, {"wanted", wanted}})
                 .error();
  }

  template <class T>
  [[nodiscard]] Result<T> give(T value) const {
    if (error_) return std::unexpected(*error_);
    return value;
  }

 private:
  Json object_ = Json::object();
  std::optional<Error> error_;
};

Result<GameClock> read_clock(const Json& json) {
  Fields fields{Result<Json>(json)};
  const Millis initial = 1000 * fields.number("seconds", 1, kMostSeconds);
  const Millis increment = 1000 * fields.number("increment", 0, kMostSeconds, 0);
  return fields.give(
      GameClock{.initial = initial, .increment = increment, .left = {initial, initial}});
}

}  // namespace

Result<std::string> read_key(const Request& request) {
  const std::string header = request.header("authorization").value_or("");
  const auto parts = words(header);
  if (parts.size() != 2 || to_lower(parts[0]) != "bearer" || parts[1].size() < kShortestSecret ||
      parts[1].size() > kLongestSecret || !is_url_safe(parts[1])) {
    return fail(
        "room.no_secret",
        "send \"Authorization: Bearer\" with a secret of {least} to {most} URL-safe characters",
        {{"least", kShortestSecret}, {"most", kLongestSecret}});
  }
  return sha256_base64(parts[1]);
}

Result<std::string> read_room_id(const Request& request) {
  std::string id = path_segments(request.path).value().at(2);
  if (id.size() > kLongestId || !is_url_safe(id)) return no_such_room();
  return id;
}

Result<Room> read_new_room(const Request& request) {
  using namespace std::string_view_literals;
  Fields fields(request);
  const auto size = fields.number("size", omok::kMinSide, omok::kMaxSide, omok::Setup().side);
  const auto rule = omok::parse_rule(fields.text("rule", "freestyle"));
  const auto color = fields.choice("color", std::array{"black"sv, "white"sv, "random"sv}, "random");
  const auto opening = fields.choice("opening", std::array{"free"sv, "swap2"sv}, "free");
  Room room{.names = {fields.player_name(), ""}};
  if (const auto read = fields.give(true); !read) return pass_on(read);
  if (!rule) return pass_on(rule);
  if (fields.has("clock")) {
    const auto clock = read_clock(fields.at("clock"));
    if (!clock) return pass_on(clock);
    room.clock = *clock;
  }
  room.setup = to_text(
      omok::Setup{.side = static_cast<int>(size), .rule = *rule, .swap2 = opening == "swap2"});
  const bool host_opens = color == "random" ? std::random_device()() % 2 == 0 : color == "black";
  room.first = room.turn = host_opens ? kHost : kGuest;
  return room;
}

Result<std::string> read_name(const Request& request) {
  Fields fields(request);
  std::string name = fields.player_name();
  return fields.give(std::move(name));
}

Result<NamedAction> read_action(const Request& request) {
  constexpr int kMost = std::numeric_limits<int>::max();
  Fields fields(request);
  const std::string id =
      fields.at("id").is_number_integer() ? fields.at("id").dump() : fields.text("id");
  if (id.empty() || id.size() > kLongestId)
    fields.refuse("id", concat("1 to ", kLongestId, " bytes long"));
  Action action{.type = fields.choice("type", kActionTypes), .name = fields.player_name()};
  if (fields.has("after")) action.after = fields.number("after", 0, kMost);
  if (action.type == "move") {
    action.move = fields.text("move");
    action.ply = fields.number("ply", 0, kMost);
  }
  return fields.give(NamedAction{id, action});
}

Result<std::int64_t> read_last_event_id(const Request& request) {
  const std::string header = request.header("last-event-id").value_or("");
  const auto seq = header.empty() ? 0 : parse_int(header);
  if (!seq || *seq < 0) return fail("request.bad_event_id", "Last-Event-ID must be an event's seq");
  return *seq;
}

std::unexpected<Error> no_such_room() {
  return fail("room.not_found", "there is no such room; it may have expired");
}

}  // namespace quadrille::server
