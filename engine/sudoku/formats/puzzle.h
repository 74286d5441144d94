#pragma once

#include <optional>

#include "sudoku/rules/grid.h"

namespace quadrille::sudoku {

// What a file says of one puzzle. Most formats hold only the givens.
struct Puzzle {
  Board givens;
  Board entries;               // The player's digits, in cells without a given.
  std::optional<Marks> marks;  // Of empty cells, if the file has any.
  bool is_sukaku = false;      // The marks are clues, and not a player's notes.

  // The givens and the entries together.
  [[nodiscard]] Board digits() const;
  // For each empty cell its marks, or without any, all that its peers allow.
  [[nodiscard]] Marks candidates() const;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace quadrille::sudoku
