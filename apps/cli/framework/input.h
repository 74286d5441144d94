#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "platform/files.h"

namespace quadrille::cli {

// A file, or standard input for "-", read piece by piece.
class Input {
 public:
  explicit Input(std::string path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  // Waits for some bytes, then takes what else has already come. Empty at the end.
  [[nodiscard]] Result<std::string_view> read();
  // Whether `read` would return without waiting.
  [[nodiscard]] bool is_ready() const;

  [[nodiscard]] std::string_view name() const;
  // From 0 to 1; none for a pipe, whose length is unknown.
  [[nodiscard]] std::optional<double> fraction_read() const;

 private:
  std::string path_;
  platform::Descriptor descriptor_;
  int failure_;
  bool ended_ = false;
  std::string buffer_;
  std::int64_t bytes_read_ = 0;
};

// A whole file that is not a batch, such as a picture. Refused past kLongestItem.
[[nodiscard]] Result<std::string> read_file(const std::string& path);

}  // namespace quadrille::cli
