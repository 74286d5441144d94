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

// The status line and headers, with those that every response carries.
[[nodiscard]] std::string format_head(const Response& response, std::string_view reason,
                                      std::optional<std::chrono::seconds> keep_open_for);

}  // namespace quadrille::server
