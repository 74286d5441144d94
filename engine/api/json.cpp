#include "api/json.h"

#include <algorithm>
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

void to_json(Json& json, Pos at) { json = Json::array({at.col, at.row}); }

void from_json(const Json& json, Pos& at) {
  at = {.col = json.at(0).get<int>(), .row = json.at(1).get<int>()};
}

}  // namespace quadrille

namespace quadrille::api {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// An object keeps its fields in order, and so looks through them all to add one.
constexpr int kMostFields = 1000;

// What the library would pay too dearly for. Its own parser finds any other fault.
Result<void> check_extent(std::string_view text) {
  std::vector<int> fields;  // Of each list or object that is open.
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      if (fields.size() == kDeepestNesting) {
        return fail("json.too_deep", "the JSON is nested deeper than the limit of {limit} levels",
                    {{"limit", kDeepestNesting}});
      }
      fields.push_back(0);
    } else if (fields.empty()) {
      continue;
    } else if (c == ']' || c == '}') {
      fields.pop_back();
    } else if (c == ':' && ++fields.back() > kMostFields) {
      return fail("json.too_wide", "a JSON object has more than the limit of {limit} fields",
                  {{"limit", kMostFields}});
    }
  }
  return {};
}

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

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (const auto checked = check_extent(text); !checked) return pass_on(checked);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    return malformed(text, error.byte);
  } catch (const Json::out_of_range&) {
    return fail("json.number_too_large", "a number in the JSON is too large");
  }
}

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
