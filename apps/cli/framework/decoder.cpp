#include "cli/framework/decoder.h"

#include <unicode/ucnv.h>

#include <array>
#include <iterator>
#include <memory>

namespace quadrille::cli {
namespace {

constexpr std::size_t kMostGrowth = 4;

int length_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }

class Conversion {
 public:
  explicit Conversion(const char* encoding) {
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(encoding, &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
  }

  std::string_view decode(std::string_view bytes) {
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
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};  // ICU converts by way of UTF-16.
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
  std::string text_;
};

}  // namespace

Decoder decoder_for(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const encoding = ucnv_detectUnicodeSignature(std::to_address(start.begin()),
                                                           length_of(start), nullptr, &status);
  if (encoding == nullptr) return std::identity();
  return std::bind_front(&Conversion::decode, std::make_shared<Conversion>(encoding));
}

std::optional<std::string> from_code_page(std::string_view bytes, const std::string& name) {
  std::string text(bytes.size() * kMostGrowth, '\0');
  UErrorCode status = U_ZERO_ERROR;
  const int length = ucnv_convert("UTF-8", name.c_str(), text.data(), length_of(text),
                                  std::to_address(bytes.begin()), length_of(bytes), &status);
  if (U_FAILURE(status) != 0) return std::nullopt;
  text.resize(static_cast<std::size_t>(length));
  return text;
}

}  // namespace quadrille::cli
