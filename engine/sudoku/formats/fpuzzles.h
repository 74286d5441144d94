#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/json.h"
#include "sudoku/formats/puzzle.h"

// Files and links of f-puzzles, SudokuPad and their like.
namespace quadrille::sudoku {

// Also an object that has one under "fpuzzles", as our own output does.
[[nodiscard]] bool is_fpuzzles(const Json& json);
// With the player's entries and center marks.
[[nodiscard]] Result<Puzzle> read_fpuzzles_puzzle(const Json& json);

// A link anywhere on the line, or a payload alone. Those of kinds that cannot be read get an error
// that says why. Nothing for any other line.
[[nodiscard]] std::optional<Result<Puzzle>> read_fpuzzles_link(std::string_view line);

[[nodiscard]] Result<std::string> write_fpuzzles_json(const Puzzle& puzzle);
[[nodiscard]] Result<std::string> write_fpuzzles_link(const Puzzle& puzzle);

}  // namespace quadrille::sudoku
