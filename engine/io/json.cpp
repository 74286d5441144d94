#include "io/json.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "io/json_lines.h"

namespace quadrille {
namespace {

constexpr std::size_t kDeepestJson = 64;
// An object keeps its fields in order, and so looks through them all to find one.
constexpr int kMostFields = 1000;
// A value can take 100 bytes. The longest Record has a little over two million.
constexpr int kMostValues = 2'500'000;

// The library knows no limits, and they follow from the punctuation alone.
Result<void> check_limits(std::string_view text) {
  std::vector<int> fields{0};  // At each level that is open.
  int values = 1;
  for (auto at = find_json_mark(text, 0); at < text.size(); at = find_json_mark(text, at + 1)) {
    const char mark = text[at];
    if (mark == '{' || mark == '[') {
      fields.push_back(0);
      const std::size_t next = text.find_first_not_of(kSpaces, at + 1);
      if (next < text.size() && text[next] != '}' && text[next] != ']') ++values;
    } else if (mark == ',') {
      ++values;
    } else if (mark == ':') {
      ++fields.back();
    } else if (fields.size() > 1) {
      fields.pop_back();
    }
    if (fields.size() - 1 > kDeepestJson) {
      return fail("json.too_deep", "the JSON is nested deeper than the limit of {limit} levels",
                  {{"limit", kDeepestJson}});
    }
    if (fields.back() > kMostFields) {
      return fail("json.too_wide", "a JSON object has more than the limit of {limit} fields",
                  {{"limit", kMostFields}});
    }
  }
  if (values <= kMostValues) return {};
  return fail("json.too_many_values", "the JSON has more than the limit of {limit} values",
              {{"limit", kMostValues}});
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

using JsonValues = std::vector<const Json*>;
using IsItem = bool (*)(const Json&);

void collect_items(const Json& json, IsItem is_item, JsonValues& items);

// A field that is named as the puzzle stands for its whole object.
void collect_fields(const Json& object, IsItem is_item, JsonValues& items) {
  constexpr auto kPuzzleNames = std::to_array<std::string_view>(
      {"puzzle", "board", "setup", "givens", "clues", "initial", "start", "scramble"});
  JsonValues found;
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    const std::string name = to_lower(key);
    if (name.starts_with("solution") || name.starts_with("answer") || name.starts_with("goal")) {
      continue;
    }
    const std::size_t before = items.size();
    const bool is_puzzle = std::ranges::contains(kPuzzleNames, name);
    collect_items(value, is_item, is_puzzle ? items : found);
    if (items.size() > before) return;
  }
  items.insert(items.end(), found.begin(), found.end());
}

void collect_items(const Json& json, IsItem is_item, JsonValues& items) {
  if (is_item(json)) return items.push_back(&json);
  if (json.is_object()) return collect_fields(json, is_item, items);
  if (!json.is_array()) return;
  const std::size_t first = items.size();
  bool has_items = false;
  for (const Json& element : json) {
    const std::size_t before = items.size();
    collect_items(element, is_item, items);
    has_items = has_items || items.size() > before;
    if (items.size() == before && !element.is_number()) items.push_back(&element);
  }
  if (!has_items) items.resize(first);
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
  if (const auto checked = check_limits(text); !checked) return pass_on(checked);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    return malformed(text, error.byte);
  } catch (const Json::out_of_range&) {
    return fail("json.number_too_large", "a number in the JSON is too large");
  }
}

std::string unquoted(const Json& json) {
  return json.is_string() ? json.get<std::string>() : json.dump();
}

bool is_blank(const Json& json) {
  return json.is_null() || (json.is_string() && trim(json.get_ref<const std::string&>()).empty());
}

std::vector<const Json*> items_in(const Json& json, bool (*is_item)(const Json&)) {
  JsonValues items;
  collect_items(json, is_item, items);
  if (items.empty() && !(json.is_array() && json.empty())) items.push_back(&json);
  return items;
}

}  // namespace quadrille
