#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "core/error.h"

namespace quadrille::server {

// Writes one JSON object a line to standard error. May be used from any thread.
class Log {
 public:
  enum class Level : std::uint8_t { kInfo, kWarning, kError };
  using Facts = std::initializer_list<Detail>;

  explicit Log(Level least) : least_(least) {}

  void info(std::string_view event, Facts facts = {}) const { write(Level::kInfo, event, facts); }
  void warning(std::string_view event, Facts facts) const { write(Level::kWarning, event, facts); }
  void error(std::string_view event, Facts facts) const { write(Level::kError, event, facts); }

  static constexpr auto kLevelNames = std::to_array<std::string_view>({"info", "warning", "error"});

 private:
  void write(Level level, std::string_view event, Facts facts) const;

  Level least_;
};

}  // namespace quadrille::server
