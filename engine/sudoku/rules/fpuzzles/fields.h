#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/json.h"
#include "sudoku/rules/design.h"

// The parts of f-puzzles' JSON, each read and written.
namespace quadrille::sudoku::fpuzzles {

// Null if there is none.
[[nodiscard]] const Json& field(const Json& object, std::string_view name);
// A whole number, or one in a string.
[[nodiscard]] std::optional<int> number_in(const Json& json);
// "R4C5" in either letter case. It may lie beside the grid.
[[nodiscard]] std::optional<Pos> place_in(const Json& json, int side);
[[nodiscard]] std::string name_of(Pos place);
[[nodiscard]] constexpr Pos pos_of(Cell cell) { return {.col = col_of(cell), .row = row_of(cell)}; }

// clues.cpp. `json` is what the puzzle has under the rule's key.
[[nodiscard]] Result<void> read_clues(const Rule& rule, const Json& json, Design& design);
void write_clue(const Clue& clue, Json& puzzle);

// drawings.cpp
inline constexpr auto kShapes =
    std::to_array<std::string_view>({"line", "cage", "circle", "rectangle", "text"});
[[nodiscard]] std::string color_in(const Json& json);
[[nodiscard]] Result<void> read_drawings(std::string_view shape, const Json& json, Design& design);
void write_drawing(const Drawing& drawing, Json& puzzle);

[[nodiscard]] std::unexpected<Error> bad_place(std::string_view key, const Json& json, int side);
[[nodiscard]] std::unexpected<Error> bad_shape(std::string_view key);

}  // namespace quadrille::sudoku::fpuzzles
