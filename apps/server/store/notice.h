#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "server/store/served_clock.h"

namespace quadrille::server {

struct StoredEvent {
  std::int64_t seq = 0;
  std::string body;  // One line.
};

// That a room has changed. With no events, whoever cares must look it up.
struct RoomChange {
  std::string room;
  std::vector<StoredEvent> events;
};

// What a process tells the others after a commit.
struct Notice {
  std::string process;
  Millis time = 0;
  std::vector<RoomChange> changes;
};

// As many messages as it takes, and at least one.
[[nodiscard]] std::vector<std::string> write_notice(const Notice& notice);
[[nodiscard]] Notice read_notice(std::string_view message);

}  // namespace quadrille::server
