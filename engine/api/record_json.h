#pragma once

#include "api/json.h"
#include "core/record.h"

namespace quadrille::api {

// Checks the shape of a Record from a save, a link or a file. Its moves are judged on opening.
[[nodiscard]] Result<Record> read_record(const Json& json);
[[nodiscard]] Json write_record(const Record& record);

[[nodiscard]] std::unexpected<Error> of_another_game(const Record& record);

}  // namespace quadrille::api
