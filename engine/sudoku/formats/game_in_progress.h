#pragma once

#include "sudoku/formats/puzzle.h"
#include "sudoku/rules/game.h"
#include "sudoku/rules/move.h"

// A game in progress, on its way into and out of a file.
namespace quadrille::sudoku {

// The one move that brings a fresh game to the file's entries and marks; empty if it has none.
[[nodiscard]] Move move_to_resume(const Puzzle& puzzle);

// Files know one kind of marks, which are the center notes.
[[nodiscard]] Puzzle to_puzzle(const State& state);

}  // namespace quadrille::sudoku
