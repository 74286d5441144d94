#include "io/unknown_format.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"

namespace quadrille {

std::string_view kind_of_file(std::string_view start) {
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"PK\x03\x04", "ZIP"},
      {"\x1F\x8B\x08", "gzip"},
      {"\x89PNG", "PNG"},
      {"\uFFFDPNG", "PNG"},  // Once it has been taken for text.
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

bool is_foreign(std::string_view line) {
  constexpr std::size_t kBytesToCheck = 32;  // Further on, a name or a comment may hold anything.
  return !kind_of_file(line).empty() || has_control_characters(line.substr(0, kBytesToCheck));
}

std::unexpected<Error> unknown_format(KnownFormats known, std::string_view start) {
  const std::string_view kind = kind_of_file(start);
  return fail(known.error_code,
              concat("this is no format that we read", kind.empty() ? "" : " (a {kind})",
                     ", and these are: ", known.names, ". Text is UTF-8, or UTF-16 with its mark"),
              {{"kind", kind.empty() ? "none" : kind}});
}

}  // namespace quadrille
