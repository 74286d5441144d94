#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/rules/ruleset.h"

// What is wrong with the digits on a board, by the rules alone.
namespace quadrille::sudoku {

struct BrokenClue {
  enum class Cause : std::uint8_t { kRepeat, kSum, kOther };

  std::size_t clue = 0;
  Cause cause{};
  CellSet cells;  // The filled ones that are to blame.
  int sum = 0;    // Of those.

  friend bool operator==(const BrokenClue&, const BrokenClue&) = default;
};

// Those that the digits break, or leave no way to keep.
[[nodiscard]] std::vector<BrokenClue> broken_clues(const Ruleset& rules, const Board& board);

// Every cell whose digit a peer has too, or that breaks a clue.
[[nodiscard]] CellSet conflicts(const Ruleset& rules, const Board& board);

// A filled cell's own digit, and any digit elsewhere.
[[nodiscard]] Marks marks_of(const Board& board, const Geometry& geometry);

}  // namespace quadrille::sudoku
