#include "io/unknown_format.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"

namespace quadrille {

std::string_view foreign_kind(std::string_view start) {
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"PK\x03\x04", "ZIP"},
      {"\x1F\x8B\x08", "gzip"},
      {"\x89PNG", "PNG"},
      {"\xFF\xD8\xFF", "JPEG"},
      {"GIF8", "GIF"},
      {"%PDF-", "PDF"},
      {"{\\rtf", "RTF"},
  });
  for (const auto& [signature, kind] : kSignatures) {
    if (start.starts_with(signature)) return kind;
  }
  return {};
}

bool has_control_characters(std::string_view bytes) {
  constexpr std::string_view kInText = "\x1A\x1B";  // The end mark of DOS, and a terminal's escape.
  return std::ranges::any_of(bytes, [&](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && !kInText.contains(c);
  });
}

std::unexpected<Error> unknown_format(std::string_view start, std::string_view known) {
  const std::string_view kind = foreign_kind(start);
  return fail("input.unknown_format",
              concat("this is no format that Quadrille reads", kind.empty() ? "" : " (a {kind})",
                     "; it reads {formats}"),
              {{"kind", kind}, {"formats", known}});
}

}  // namespace quadrille
