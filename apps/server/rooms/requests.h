#pragma once

// Reads what clients send, and words what they are refused.

#include <optional>
#include <string>

#include "server/http/message.h"
#include "server/rooms/fields.h"

namespace quadrille::server {

// The hash of the caller's secret.
[[nodiscard]] Result<std::string> read_key(const Request& request);
// From a path such as /api/rooms/{room}/join.
[[nodiscard]] Result<std::string> read_room_id(const Request& request);
[[nodiscard]] Fields read_fields(const Request& request);
// The seq after which a stream begins.
[[nodiscard]] Result<std::int64_t> read_last_event_id(const Request& request);

[[nodiscard]] Response json_response(Status status, const Json& json);
[[nodiscard]] Response refusal(const Error& error);
// Replies with the JSON, or with the refusal.
[[nodiscard]] std::function<void(const Result<Json>&)> answering(Reply reply,
                                                                 Status status = Status::kOk);

}  // namespace quadrille::server
