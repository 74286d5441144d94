#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quadrille {

// Turns a text file into UTF-8 as its bytes arrive. It drops a byte-order mark and converts UTF-16
// of either order, with or without one. Other bytes pass through unchanged.
class Decoder {
 public:
  // The result is valid until the next call, and no longer than `bytes`.
  [[nodiscard]] std::string_view feed(std::string_view bytes);
  [[nodiscard]] std::string_view finish();

 private:
  enum class Encoding : std::uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  void detect();
  void convert_utf16();

  Encoding encoding_ = Encoding::kUnknown;
  std::string pending_;
  std::string decoded_;
};

[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace quadrille
