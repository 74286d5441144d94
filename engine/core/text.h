#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small text helpers. <format> and streams would triple the size of the WebAssembly.
namespace quadrille {

inline constexpr std::string_view kSpaces = " \t\r\n\f\v";

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_space(char c) { return kSpaces.contains(c); }
[[nodiscard]] constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
[[nodiscard]] constexpr bool is_utf8_continuation(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text, std::string_view unwanted = kSpaces);

// Keeps empty fields: "a,,b" has three.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
// Drops them: the runs of characters that are not separators.
[[nodiscard]] std::vector<std::string_view> words(std::string_view text,
                                                  std::string_view separators = kSpaces);

// All of `text` as a decimal number, if it is one and fits.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text);
// The whole UTF-8 character that starts at `offset`, for naming it in an error.
[[nodiscard]] std::string_view character_at(std::string_view text, std::size_t offset);

inline void append(std::string& out, std::string_view text) { out += text; }
inline void append(std::string& out, char c) { out += c; }
void append(std::string& out, std::integral auto number) { out += std::to_string(number); }

// concat("r", 4, 'c', 5) is "r4c5".
[[nodiscard]] std::string concat(const auto&... parts) {
  std::string out;
  (append(out, parts), ...);
  return out;
}

[[nodiscard]] std::string join(const auto& parts, std::string_view separator) {
  std::string out;
  std::string_view before;
  for (const auto& part : parts) {
    out += before;
    append(out, part);
    before = separator;
  }
  return out;
}

}  // namespace quadrille
