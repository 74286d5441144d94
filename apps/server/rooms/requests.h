#pragma once

// Reads what clients send. Nothing past here sees an unchecked field.

#include <optional>
#include <string>

#include "server/http/message.h"
#include "server/rooms/room.h"

namespace quadrille::server {

// The hash of the caller's secret.
[[nodiscard]] Result<std::string> read_key(const Request& request);
// From a path such as /api/rooms/{room}/join.
[[nodiscard]] Result<std::string> read_room_id(const Request& request);

[[nodiscard]] Result<Room> read_new_room(const Request& request);
[[nodiscard]] Result<std::string> read_name(const Request& request);

struct NamedAction {
  std::string id;
  Action action;
};
[[nodiscard]] Result<NamedAction> read_action(const Request& request);

// The seq after which a stream begins.
[[nodiscard]] Result<std::int64_t> read_last_event_id(const Request& request);

[[nodiscard]] std::unexpected<Error> no_such_room();

}  // namespace quadrille::server
