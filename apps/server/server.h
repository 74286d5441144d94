#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/error.h"
#include "server/http/event_loop.h"
#include "server/http/gate.h"
#include "server/log.h"

namespace quadrille::server {

struct Settings {
  std::string host;
  std::optional<int> port;  // Without one: 8080, or the next that is free.
  std::filesystem::path site;
  std::string database;  // A SQLite file or a PostgreSQL URL.
  std::chrono::seconds room_lifetime = std::chrono::days(30);
  Limits limits;
  Access access;
  Log::Level log_level = Log::Level::kWarning;
};

using Announce = std::function<void(const std::vector<std::string>& urls)>;

// Serves until SIGINT or SIGTERM. Calls `announce` as soon as it listens.
[[nodiscard]] Result<void> serve(const Settings& settings, const Announce& announce);

}  // namespace quadrille::server
