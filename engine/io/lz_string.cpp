#include "io/lz_string.h"

#include <bit>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/text.h"

namespace quadrille {
namespace {

constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t kBitsInASymbol = 6;

// The first codes. Each later one is a word that has come before.
constexpr std::size_t kNewByte = 0;
constexpr std::size_t kNewUnit = 1;
constexpr std::size_t kEndMark = 2;
constexpr std::size_t kFirstWord = 3;

// A number goes lowest bit first, and a symbol fills from its highest.
class PackedBits {
 public:
  void write(std::size_t number, unsigned width) {
    for (unsigned bit = 0; bit < width; ++bit, ++count_) {
      if (count_ % kBitsInASymbol == 0) symbols_.push_back(0);
      symbols_.back() |= ((number >> bit) & 1U) << (kBitsInASymbol - 1 - (count_ % kBitsInASymbol));
    }
  }
  [[nodiscard]] std::string text() const {
    std::string text;
    for (const std::size_t symbol : symbols_) text += kAlphabet[symbol];
    return text.append((4 - (text.size() % 4)) % 4, '=');
  }

 private:
  std::vector<std::size_t> symbols_;
  std::size_t count_ = 0;
};

std::optional<std::size_t> take_bits(std::string_view packed, std::size_t& at, unsigned width) {
  std::size_t number = 0;
  for (unsigned bit = 0; bit < width; ++bit, ++at) {
    if (at / kBitsInASymbol >= packed.size()) return std::nullopt;
    const std::size_t symbol = kAlphabet.find(packed[at / kBitsInASymbol]);
    if (symbol == std::string_view::npos) return std::nullopt;
    number |= ((symbol >> (kBitsInASymbol - 1 - (at % kBitsInASymbol))) & 1U) << bit;
  }
  return number;
}

std::string with_escapes(std::u16string_view units) {
  std::string json;
  for (const unsigned unit : units) {
    if (unit < 0x80) {
      json += static_cast<char>(unit);
      continue;
    }
    json += "\\u";
    for (const unsigned shift : {12U, 8U, 4U, 0U})
      json += "0123456789abcdef"[(unit >> shift) & 15U];
  }
  return json;
}

}  // namespace

std::string pack_json(std::string_view json) {
  PackedBits bits;
  std::map<std::string_view, std::size_t> codes;
  std::string_view pending;  // The last word and the unit after it. A new unit gets its code first.
  const auto width = [&] { return std::bit_width(kFirstWord + codes.size()); };
  const auto learn = [&](std::string_view word) { codes.emplace(word, kFirstWord + codes.size()); };
  while (!json.empty()) {
    const unsigned code_width = width();
    const bool is_new = !codes.contains(json.substr(0, 1));
    if (is_new) learn(json.substr(0, 1));
    if (!pending.empty()) learn(pending);
    std::size_t length = 1;
    while (!is_new && length < json.size() && codes.contains(json.substr(0, length + 1))) ++length;
    bits.write(is_new ? kNewByte : codes[json.substr(0, length)], code_width);
    if (is_new) bits.write(static_cast<unsigned char>(json.front()), 8);
    pending = json.substr(0, length + 1);
    json.remove_prefix(length);
  }
  bits.write(kEndMark, width());
  return bits.text();
}

std::unexpected<Error> link_cut_off() {
  return fail("link.cut_off", "the link is cut off or damaged");
}

Result<std::string> unpack_json(std::string_view packed) {
  struct Word {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  // A word is one that was written out and the unit after it, which may be its own first.
  std::vector<Word> words(kFirstWord);
  std::optional<Word> pending;
  std::u16string units;
  for (std::size_t at = 0; units.size() <= kLongestUnpackedJson;) {
    const auto code = take_bits(packed, at, std::bit_width(words.size()));
    if (!code) return link_cut_off();
    if (*code == kEndMark) return with_escapes(units);
    const std::size_t start = units.size();
    if (*code < kEndMark) {
      const auto unit = take_bits(packed, at, *code == kNewUnit ? 16 : 8);
      if (!unit) return link_cut_off();
      units += static_cast<char16_t>(*unit);
      words.push_back({start, 1});
    }
    if (pending) words.push_back(*pending);
    if (*code >= words.size()) return link_cut_off();
    for (std::size_t i = 0; i < words[*code].length; ++i) units += units[words[*code].start + i];
    pending = {start, units.size() - start + 1};
  }
  return fail("link.too_long", "the link unpacks to more than the limit of {limit} MiB",
              {{"limit", kLongestUnpackedJson >> 20U}});
}

}  // namespace quadrille
