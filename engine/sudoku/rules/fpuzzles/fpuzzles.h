#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.h"
#include "io/json.h"
#include "sudoku/rules/ruleset.h"

// The JSON of f-puzzles, in which a puzzle of any kind is shared, and also saved in a Record.
namespace quadrille::sudoku {

// What the first two characters of any JSON object are packed to.
inline constexpr std::string_view kPayloadStart = "N4I";
inline constexpr std::size_t kMostCellsInAClue = 256;
inline constexpr std::size_t kMostCellsInAllClues = 10'000;

// Refuses a rule that it does not know, and a clue that no digits can keep.
[[nodiscard]] Result<Setup> read_fpuzzles(const Json& json);
[[nodiscard]] Json write_fpuzzles(const Setup& setup);

// As in a link. A "//" that has become "/" is mended, where only one way to do so reads.
[[nodiscard]] Result<Json> unpack_fpuzzles(std::string_view payload);
[[nodiscard]] std::string pack_fpuzzles(const Setup& setup);

}  // namespace quadrille::sudoku
