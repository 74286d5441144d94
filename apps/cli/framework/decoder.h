#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>

namespace quadrille::cli {

// Turns a file into UTF-8 as its bytes arrive, from the encoding that its byte-order mark names.
// A file without a mark passes unchanged.
class Decoder {
 public:
  explicit Decoder(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    const char* encoding = ucnv_detectUnicodeSignature(std::to_address(start.begin()),
                                                       length_of(start), nullptr, &status);
    if (encoding == nullptr) return;
    from_.adoptInstead(ucnv_open(encoding, &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  // Valid until the next call. No bytes mean the end of the file.
  [[nodiscard]] std::string_view decode(std::string_view bytes) {
    if (to_.isNull() != 0) return bytes;
    constexpr std::size_t kMostGrowth = 4;
    text_.resize(kMostGrowth * (bytes.size() + kMostGrowth));
    char* out = text_.data();
    const char* in = bytes.empty() ? "" : std::to_address(bytes.begin());
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &out, std::to_address(text_.end()), &in,
                   std::next(in, length_of(bytes)), pivot_.data(), &pivot_read_, &pivot_written_,
                   std::to_address(pivot_.end()), /*reset=*/0, static_cast<UBool>(bytes.empty()),
                   &status);
    return {text_.data(), out};
  }

 private:
  static int length_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }

  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};  // ICU converts by way of UTF-16.
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
  std::string text_;
};

}  // namespace quadrille::cli
