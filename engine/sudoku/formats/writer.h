#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// How much a format holds of a player's entries and marks.
enum class Holds : std::uint8_t { kGivens, kCandidates, kAll };

// A file is `header`, then each puzzle's text followed by a line end, then `footer`.
struct Format {
  std::string_view name;
  std::string_view extension;
  Result<std::string> (*write)(const Puzzle&);
  Holds holds = Holds::kGivens;
  bool holds_rules = false;  // Or else it is for classic puzzles alone.
  std::string_view header;
  std::string_view footer;
};

[[nodiscard]] std::span<const Format> formats();
[[nodiscard]] Result<Format> find_format(std::string_view name);

// Refuses a puzzle whose rules the format would lose.
[[nodiscard]] Result<std::string> write_puzzle(const Format& format, const Puzzle& puzzle);

// What would not be read back as it is: "entries", "marks" or, if they would gain some, "givens".
[[nodiscard]] std::vector<std::string_view> left_out(const Puzzle& puzzle, const Format& format);

[[nodiscard]] Result<std::string> write_file(const Format& format, std::span<const Puzzle> puzzles);

}  // namespace quadrille::sudoku
