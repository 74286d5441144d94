#pragma once

#include <string>

#include "core/error.h"
#include "core/grid.h"
#include "core/outcome.h"
#include "io/json.h"

namespace quadrille {

void to_json(Json& json, const Error& error);
void to_json(Json& json, const Outcome& outcome);
void to_json(Json& json, Pos at);  // [column, row]

}  // namespace quadrille

namespace quadrille::api {

// The fields that all games share, and beside them a game's own.
[[nodiscard]] Json with_details(Json shared, const Json& details);

// On one line. Bytes that are not UTF-8 become U+FFFD, where the library would throw.
[[nodiscard]] std::string to_line(const Json& json);

}  // namespace quadrille::api
