#include "core/decoder.h"

#include <utility>

namespace quadrille {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr char32_t kReplacement = 0xFFFD;

constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

void append_utf8(std::string& out, char32_t code) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  unsigned tail = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  out += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  while (tail-- > 0) out += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3FU));
}

}  // namespace

std::string_view Decoder::feed(std::string_view bytes) {
  if (encoding_ == Encoding::kBytes) return bytes;
  pending_ += bytes;
  decoded_.clear();
  if (encoding_ == Encoding::kUnknown) detect();
  if (encoding_ == Encoding::kBytes) {
    decoded_ = std::exchange(pending_, {});
  } else if (encoding_ != Encoding::kUnknown) {
    convert_utf16();
  }
  return decoded_;
}

std::string_view Decoder::finish() {
  decoded_ = std::exchange(pending_, {});
  if (encoding_ != Encoding::kUnknown && !decoded_.empty()) {  // Half a UTF-16 character.
    decoded_.clear();
    append_utf8(decoded_, kReplacement);
  }
  return decoded_;
}

// Without a mark, UTF-16 shows in the zero byte that is half of an ASCII first character.
void Decoder::detect() {
  if (pending_.size() < 2 || pending_ == kUtf8Mark.substr(0, 2)) return;
  const auto skip_mark = [this](std::string_view mark) {
    const bool marked = pending_.starts_with(mark);
    if (marked) pending_.erase(0, mark.size());
    return marked;
  };
  if (skip_mark("\xFF\xFE") || (pending_[0] != '\0' && pending_[1] == '\0')) {
    encoding_ = Encoding::kUtf16Little;
  } else if (skip_mark("\xFE\xFF") || (pending_[0] == '\0' && pending_[1] != '\0')) {
    encoding_ = Encoding::kUtf16Big;
  } else {
    skip_mark(kUtf8Mark);
    encoding_ = Encoding::kBytes;
  }
}

void Decoder::convert_utf16() {
  const auto unit_at = [this](std::size_t offset) -> char32_t {
    const unsigned first = static_cast<unsigned char>(pending_[offset]);
    const unsigned second = static_cast<unsigned char>(pending_[offset + 1]);
    return encoding_ == Encoding::kUtf16Big ? first << 8U | second : second << 8U | first;
  };
  std::size_t offset = 0;
  for (; offset + 2 <= pending_.size(); offset += 2) {
    char32_t code = unit_at(offset);
    if (is_high_surrogate(code)) {
      if (offset + 4 > pending_.size()) break;
      if (const char32_t low = unit_at(offset + 2); is_low_surrogate(low)) {
        code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
        offset += 2;
      }
    }
    append_utf8(decoded_, is_high_surrogate(code) || is_low_surrogate(code) ? kReplacement : code);
  }
  pending_.erase(0, offset);
}

std::string decode_text(std::string_view bytes) {
  Decoder decoder;
  std::string text(decoder.feed(bytes));
  text += decoder.finish();
  return text;
}

}  // namespace quadrille
