#include "api/json.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "core/text.h"

namespace quadrille {

void to_json(Json& json, const Error& error) {
  json = {{"code", error.code}, {"message", error.message}, {"details", Json::object()}};
  for (const Detail& detail : error.details) {
    std::visit([&](const auto& value) { json["details"][detail.name] = value; }, detail.value);
  }
  if (error.line != 0) json["line"] = error.line;
  if (error.move != 0) json["move"] = error.move;
}

void to_json(Json& json, const Outcome& outcome) {
  json = {{"seats", outcome.seats},
          {"turn", outcome.turn},
          {"winner", outcome.winner},
          {"reason", outcome.reason}};
}

void to_json(Json& json, Pos at) { json = Json::array({at.col, at.row}); }

}  // namespace quadrille

namespace quadrille::api {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// An object keeps its fields in order, and so looks through them all to find one.
constexpr int kMostFields = 1000;

// A value can take 100 bytes. The longest Record has a little over two million.
constexpr int kMostValues = 2'500'000;

std::unexpected<Error> malformed(std::string_view text, std::size_t bytes_read) {
  if (bytes_read > text.size()) return fail("json.cut_off", "the JSON is cut off");
  const std::string_view before = text.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
  const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
  auto failure = fail("json.malformed", "not valid JSON at column {column}", {{"column", column}});
  if (text.contains('\n')) {
    failure.error().line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
  }
  return failure;
}

// Builds a value from the events of the library's parser, within the limits. The library's own
// builder knows none, and copies all that an object holds whenever the object grows.
class Builder {
 public:
  explicit Builder(std::string_view text) : text_(text) {}

  Result<Json> build() && {
    if (!Json::sax_parse(text_, this)) return std::unexpected(std::move(failure_));
    return std::move(open_.front().values.front());
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  static bool binary(const Json::binary_t& /*value*/) { return false; }  // Text has none.

  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_array() { return add(close().values); }

  bool start_object(std::size_t /*size*/) { return open(); }
  bool key(const std::string& name) {
    open_.back().keys.push_back(name);
    return open_.back().keys.size() <= kMostFields ||
           stop(fail("json.too_wide", "a JSON object has more than the limit of {limit} fields",
                     {{"limit", kMostFields}}));
  }
  bool end_object() {
    auto [keys, values] = close();
    Json::object_t object;
    object.reserve(keys.size());
    std::map<std::string_view, Json*> fields;  // Of a repeated key, the last value counts.
    for (std::size_t i = 0; i < keys.size(); ++i) {
      Json*& field = fields[keys[i]];
      if (field == nullptr) field = &object.emplace_back(keys[i], nullptr).second;
      *field = std::move(values[i]);
    }
    return add(std::move(object));
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& cause) {
    constexpr int kNumberOverflow = 406;
    return stop(cause.id == kNumberOverflow
                    ? fail("json.number_too_large", "a number in the JSON is too large")
                    : malformed(text_, bytes_read));
  }

 private:
  struct Container {
    std::vector<std::string> keys;
    Json::array_t values;
  };

  bool add(Json value) {
    open_.back().values.push_back(std::move(value));
    return ++count_ <= kMostValues ||
           stop(fail("json.too_many_values", "the JSON has more than the limit of {limit} values",
                     {{"limit", kMostValues}}));
  }

  bool open() {
    open_.emplace_back();
    return open_.size() - 1 <= kDeepestNesting ||
           stop(fail("json.too_deep", "the JSON is nested deeper than the limit of {limit} levels",
                     {{"limit", kDeepestNesting}}));
  }

  Container close() {
    Container last = std::move(open_.back());
    open_.pop_back();
    return last;
  }

  bool stop(std::unexpected<Error> failure) {
    failure_ = std::move(failure).error();
    return false;
  }

  std::string_view text_;
  std::vector<Container> open_{1};  // The first takes the outermost value.
  int count_ = 0;
  Error failure_;
};

}  // namespace

Result<Json> parse_json(std::string_view text) { return Builder(text).build(); }

std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<std::string> from_base64(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char c : trim(text, "=")) {
    const std::size_t value = kBase64.find(c);
    if (value == std::string_view::npos) return fail("api.bad_request", "not base64");
    bits = bits << 6U | static_cast<unsigned>(value);
    count += 6;
    if (count >= 8) {
      count -= 8;
      bytes += static_cast<char>(bits >> count);
    }
  }
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64[(bits >> (count - 6)) & 63U];
  }
  if (count > 0) text += kBase64[(bits << (6 - count)) & 63U];
  while (text.size() % 4 != 0) text += '=';
  return text;
}

}  // namespace quadrille::api
