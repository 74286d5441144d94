#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "server/http/message.h"

namespace quadrille::server {

// The path and the query of "/a?b", or of "http://host/a?b" as a proxy may send it.
[[nodiscard]] std::pair<std::string, std::string> split_target(std::string_view target);

// The status line and headers, with those that every response carries. `kept_open` is how long the
// connection then waits for another request, or nothing if this answer is its last.
[[nodiscard]] std::string format_head(const Response& response, std::string_view reason,
                                      std::optional<std::chrono::seconds> kept_open);

}  // namespace quadrille::server
