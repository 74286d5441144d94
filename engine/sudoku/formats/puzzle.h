#pragma once

#include <optional>
#include <string_view>

#include "sudoku/rules/game.h"
#include "sudoku/rules/move.h"
#include "sudoku/rules/symbols.h"

namespace quadrille::sudoku {

// What a file says of one puzzle. Most formats hold only the givens.
struct Puzzle {
  Board givens;
  Board entries;               // The player's digits, in cells without a given.
  std::optional<Marks> marks;  // Of empty cells, if the file has any.
  bool is_sukaku = false;      // The marks are clues, and not a player's notes.
  Rules rules = classic_rules();

  [[nodiscard]] Setup setup() const { return {givens, rules}; }
  // The givens and the entries together.
  [[nodiscard]] Board digits() const;
  // For each empty cell its marks, or without any, all that its peers allow.
  [[nodiscard]] Marks candidates() const;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

// The one move that brings a fresh game to the file's entries and marks; empty if it has none.
[[nodiscard]] Move move_to_resume(const Puzzle& puzzle);

// Files know one kind of marks, which are the center notes.
[[nodiscard]] Puzzle to_puzzle(const State& state);

// Text with more cell symbols than this is meant as a puzzle, not as its name, rating or hash.
inline constexpr int kMostOfAPuzzle = 60;

// Whether a field of a table or of JSON holds rows of cells, rather than lines of words.
[[nodiscard]] bool is_drawn_grid(std::string_view field);

[[nodiscard]] Result<Puzzle> read_givens(std::string_view text);

[[nodiscard]] std::unexpected<Error> not_a_puzzle(std::string_view text);
[[nodiscard]] std::unexpected<Error> other_rules();

}  // namespace quadrille::sudoku
