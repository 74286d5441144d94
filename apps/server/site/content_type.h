#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "core/text.h"

namespace quadrille::server {

inline constexpr std::string_view kHtml = "text/html; charset=utf-8";
inline constexpr std::string_view kSvg = "image/svg+xml";

[[nodiscard]] inline std::string_view content_type_of(const std::filesystem::path& file) {
  using Entry = std::pair<std::string_view, std::string_view>;
  static constexpr auto kTypes = std::to_array<Entry>({
      {".avif", "image/avif"},
      {".css", "text/css; charset=utf-8"},
      {".csv", "text/csv; charset=utf-8"},
      {".gif", "image/gif"},
      {".html", kHtml},
      {".ico", "image/x-icon"},
      {".jpeg", "image/jpeg"},
      {".jpg", "image/jpeg"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".mp3", "audio/mpeg"},
      {".ogg", "audio/ogg"},
      {".pdf", "application/pdf"},
      {".png", "image/png"},
      {".svg", kSvg},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
      {".webp", "image/webp"},
      {".woff2", "font/woff2"},
      {".xml", "application/xml"},
  });
  const auto* entry = std::ranges::find(kTypes, to_lower(file.extension().string()), &Entry::first);
  return entry == kTypes.end() ? "application/octet-stream" : entry->second;
}

}  // namespace quadrille::server
