#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace quadrille {

// Reads big-endian fields. Past the end it gives zeros and remembers, so a parser checks only once.
class Bytes {
 public:
  explicit Bytes(std::string_view data) : rest_(data) {}

  [[nodiscard]] bool ran_out() const { return ran_out_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) ran_out_ = true;
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  // Up to and with a zero byte.
  void skip_text() { take(std::min(rest_.find('\0'), rest_.size()) + 1); }

  int u8() {
    const std::string_view byte = take(1);
    return byte.empty() ? 0 : static_cast<std::uint8_t>(byte.front());
  }
  int u16() { return after(u8()); }
  int u24() { return after(u16()); }
  int i16() { return static_cast<std::int16_t>(u16()); }

 private:
  int after(int high_part) { return (high_part * 256) + u8(); }

  std::string_view rest_;
  bool ran_out_ = false;
};

}  // namespace quadrille
