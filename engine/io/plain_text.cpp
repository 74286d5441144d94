#include "io/plain_text.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace quadrille {
namespace {

struct Lookalikes {
  std::string_view first;  // UTF-8 sorts as its code points do, so these bound a range.
  std::string_view last;
  std::string_view plain;
};

// The first match counts.
constexpr auto kLookalikes = std::to_array<Lookalikes>({
    {"\u00A0", "\u00A0", " "},    // No-break space
    {"\u2000", "\u200A", " "},    // Spaces of set widths
    {"\u202F", "\u202F", " "},    // Narrow no-break space
    {"\u3000", "\u3000", " "},    // Ideographic space
    {"\u200B", "\u200D", ""},     // Zero width
    {"\uFEFF", "\uFEFF", ""},     // Byte-order mark
    {"\u00B7", "\u00B7", "."},    // Middle dot
    {"\u2022", "\u2022", "."},    // Bullet
    {"\u2026", "\u2026", "..."},  // Ellipsis
    {"\u2010", "\u2015", "-"},    // Dashes
    {"\u2212", "\u2212", "-"},    // Minus
    {"\u2018", "\u2019", "'"},    // Curly quotes
    {"\u201C", "\u201D", "\""},   //
    {"\u2502", "\u2503", "|"},    // Box drawing: light and heavy bars,
    {"\u2551", "\u2551", "|"},    // the double bar,
    {"\u2500", "\u257F", "="},    // and all the rest, which only rules use
    {"\uFF0C", "\uFF0C", ","},    // Full-width comma
    {"\uFF0E", "\uFF0E", "."},    // Full-width stop
    {"\xA0", "\xA0", " "},        // Windows code pages: no-break space
    {"\x85", "\x85", "..."},      // and ellipsis
});

std::string_view plain_form(std::string_view character) {
  if (character >= "\uFF10" && character <= "\uFF19" && character.size() == 3) {
    return std::string_view("0123456789").substr(character.back() & 0x0F, 1);
  }
  for (const auto& [first, last, plain] : kLookalikes) {
    if (character.size() == first.size() && character >= first && character <= last) return plain;
  }
  return character;
}

std::string_view without_markup(std::string_view line) {
  constexpr std::string_view kOpen = "[code]";
  constexpr std::string_view kClose = "[/code]";
  while (line.starts_with("> ") || line == ">")
    line.remove_prefix(std::min<std::size_t>(2, line.size()));
  if (to_lower(line.substr(0, kOpen.size())) == kOpen) line.remove_prefix(kOpen.size());
  const std::string_view trimmed = line.substr(0, line.find_last_not_of(' ') + 1);
  const std::size_t end = trimmed.size() - std::min(trimmed.size(), kClose.size());
  return to_lower(trimmed.substr(end)) == kClose ? line.substr(0, end) : line;
}

}  // namespace

std::string to_plain_text(std::string_view line) {
  constexpr char kEndOfDosFile = '\x1A';
  line = without_markup(line);
  std::string plain;
  plain.reserve(line.size());
  for (std::size_t offset = 0; offset < line.size();) {
    if (static_cast<unsigned char>(line[offset]) < 0x80) {
      if (line[offset] != kEndOfDosFile) plain += line[offset];
      ++offset;
    } else {
      const std::string_view character = character_at(line, offset);
      plain += plain_form(character);
      offset += character.size();
    }
  }
  return plain;
}

bool is_comment_line(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#')) return line.size() == 1 || !is_letter(line[1]);
  if (line.starts_with("sep=")) return line.size() <= std::string_view("sep=;").size();
  return line.starts_with("// ") || line.starts_with("```") || line == "\x1A";
}

}  // namespace quadrille
