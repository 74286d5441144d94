#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace quadrille::cli {

// Standard output, or a file that appears whole on `commit` and otherwise not at all.
// Throws std::system_error when it cannot write.
class Output {
 public:
  explicit Output(const std::string& path);  // Empty or "-" for standard output.
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view bytes);
  void flush();
  void commit();  // The last call.

  [[nodiscard]] bool is_terminal() const;

 private:
  void check(bool succeeded) const;

  std::filesystem::path target_;
  std::string draft_;  // Empty once committed, and for a stream or a device.
  std::FILE* file_ = stdout;
};

}  // namespace quadrille::cli
