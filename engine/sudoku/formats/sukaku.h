#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/puzzle.h"

// Sukaku's clues are candidates: nine characters a cell, each its place's digit or a blank.
namespace quadrille::sudoku {

[[nodiscard]] bool is_sukaku_cell(std::string_view text);
// The `count` cells of a line, if it holds those and only spacing besides.
[[nodiscard]] std::optional<std::vector<std::string>> sukaku_cells(std::string_view line,
                                                                   std::size_t count);
[[nodiscard]] Puzzle read_sukaku(std::span<const std::string_view> cells);

}  // namespace quadrille::sudoku
