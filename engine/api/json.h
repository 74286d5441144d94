#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "core/error.h"
#include "core/grid.h"
#include "core/outcome.h"

namespace quadrille {

using Json = nlohmann::ordered_json;

void to_json(Json& json, const Error& error);
void to_json(Json& json, const Outcome& outcome);
void to_json(Json& json, Pos at);  // [column, row]

}  // namespace quadrille

namespace quadrille::api {

inline constexpr int kDeepestNesting = 64;

// Refuses nesting past kDeepestNesting, and names the line and column of a syntax error.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

// On one line. Bytes that are not UTF-8 become U+FFFD, where the library would throw.
[[nodiscard]] std::string to_line(const Json& json);

// Files cross the JSON boundary as base64.
[[nodiscard]] Result<std::string> from_base64(std::string_view text);
[[nodiscard]] std::string to_base64(std::string_view bytes);

}  // namespace quadrille::api
