#pragma once

#include "core/record.h"
#include "io/json.h"

namespace quadrille {

// Checks the shape of a Record from a save, a link or a file. Its moves are judged on opening.
[[nodiscard]] Result<Record> read_record(const Json& json);
[[nodiscard]] Json write_record(const Record& record);

[[nodiscard]] std::unexpected<Error> of_another_game(const Record& record);

// Whether it is meant as one, among whatever else a file holds.
[[nodiscard]] bool is_record(const Json& json);
// Refuses a Record of any other game.
[[nodiscard]] Result<Record> read_record_of(std::string_view game, const Json& json);

}  // namespace quadrille
