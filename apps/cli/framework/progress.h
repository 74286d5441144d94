#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace quadrille::cli {

// A line on standard error that shows a long job advancing. It appears only on a terminal.
class Progress {
 public:
  explicit Progress(bool wanted = true);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(std::int64_t done, std::optional<double> fraction);
  void clear();

 private:
  bool enabled_;
  bool visible_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace quadrille::cli
