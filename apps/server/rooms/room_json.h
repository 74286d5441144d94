#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/json.h"
#include "server/rooms/room.h"

namespace quadrille::server {

// What anyone with the room's id may know, without the moves. Every event carries it, so that a
// client needs none of a room's rules.
[[nodiscard]] Json status_of(const Room& room);

// The status with the moves: the answer to GET.
[[nodiscard]] Json summary_of(const Room& room);

// All of a room, for the store alone.
[[nodiscard]] std::string write_room(const Room& room);
[[nodiscard]] Room read_room(std::string_view state);

}  // namespace quadrille::server
