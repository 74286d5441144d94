#include "fifteen/formats/page/picture.h"

#include <array>
#include <string>

#include "core/text.h"

namespace quadrille::fifteen::page {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view type;
  std::size_t offset;
  std::string_view magic;
  std::string_view ending;  // Comes later in a whole file, so that one cut short is noticed.
};

constexpr std::array kSignatures{
    Signature{"image/png", 0, "\x89PNG\r\n\x1A\n", "IEND"},
    Signature{"image/jpeg", 0, "\xFF\xD8\xFF", "\xFF\xD9"},
    Signature{"image/gif", 0, "GIF87a", "\0;"sv},
    Signature{"image/gif", 0, "GIF89a", "\0;"sv},
    Signature{"image/webp", 8, "WEBPVP8"},
    Signature{"image/avif", 4, "ftypavif"},
};

bool matches(const Signature& signature, std::string_view bytes) {
  return bytes.size() > signature.offset &&
         bytes.substr(signature.offset).starts_with(signature.magic) &&
         bytes.contains(signature.ending);
}

// The text from its first element on, past any XML declaration, doctype and comments.
std::string_view from_root_element(std::string_view text) {
  text = trim(text);
  while (text.starts_with("<?") || text.starts_with("<!")) {
    const std::size_t end = text.starts_with("<!--") ? text.find("-->") : 0;
    const std::size_t next = end == std::string_view::npos ? end : text.find('<', end + 1);
    if (next == std::string_view::npos) return {};
    text.remove_prefix(next);
  }
  return text;
}

// Without its namespace a browser draws nothing. Only ASCII is looked for, in any encoding.
bool is_svg(std::string_view bytes) {
  std::string text(bytes);
  std::erase_if(text, [](unsigned char c) { return c == 0 || c > 0x7F; });
  return from_root_element(text).starts_with("<svg") &&
         text.contains("http://www.w3.org/2000/svg") && text.contains("</svg");
}

}  // namespace

std::optional<std::string_view> picture_type(std::string_view bytes) {
  for (const Signature& signature : kSignatures) {
    if (matches(signature, bytes)) return signature.type;
  }
  if (is_svg(bytes)) return "image/svg+xml";
  return std::nullopt;
}

}  // namespace quadrille::fifteen::page
