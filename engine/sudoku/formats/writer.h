#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/error.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// A file is `header`, then each puzzle's text followed by a line end, then `footer`.
struct Format {
  std::string_view name;
  std::string_view extension;
  Result<std::string> (*write)(const Puzzle&);
  std::string_view header;
  std::string_view footer;
};

[[nodiscard]] std::span<const Format> formats();
[[nodiscard]] Result<Format> find_format(std::string_view name);

[[nodiscard]] Result<std::string> write_file(const Format& format, std::span<const Puzzle> puzzles);

}  // namespace quadrille::sudoku
