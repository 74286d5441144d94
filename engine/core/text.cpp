#include "core/text.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <memory>

namespace quadrille {

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
  const std::size_t first = text.find_first_not_of(unwanted);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(unwanted) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  fields.reserve(static_cast<std::size_t>(std::ranges::count(text, separator)) + 1);
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    fields.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return fields;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    found.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return found;
}

std::optional<int> parse_int(std::string_view text) {
  int value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, value);
  if (failure != std::errc{} || stop != end) return std::nullopt;
  return value;
}

bool is_utf8(std::string_view text) {
  int owed = 0;
  for (const char c : text) {
    if (is_utf8_continuation(c) != (owed > 0)) return false;
    const int length = std::countl_one(static_cast<unsigned char>(c));
    if (length > 4 || c == '\xC0' || c == '\xC1') return false;
    owed = owed > 0 ? owed - 1 : std::max(length - 1, 0);
  }
  return owed == 0;
}

std::string_view character_at(std::string_view text, std::size_t offset) {
  std::size_t end = offset + 1;
  while (end < text.size() && is_utf8_continuation(text[end])) ++end;
  return text.substr(offset, end - offset);
}

}  // namespace quadrille
