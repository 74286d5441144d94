#include "server/log.h"

#include <chrono>
#include <cstdio>
#include <format>
#include <utility>

#include "api/json.h"

namespace quadrille::server {

void Log::write(Level level, std::string_view event, Facts facts) const {
  if (level < least_) return;
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  Json line = {{"time", std::format("{:%FT%TZ}", now)},
               {"level", kLevelNames[std::to_underlying(level)]},
               {"event", event}};
  for (const Detail& fact : facts) {
    std::visit([&](const auto& value) { line[fact.name] = value; }, fact.value);
  }
  std::fputs((api::to_line(line) + '\n').c_str(), stderr);
}

}  // namespace quadrille::server
