#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "fifteen/rules/board.h"
#include "fifteen/rules/notation.h"

namespace quadrille::fifteen {

// The board after pasted moves, or an error that names the first that the frame blocks. Unlike a
// game, it may start at the goal or pass through it.
[[nodiscard]] Result<Board> after_pushes(Board board, std::span<const Push> pushes);
// The board that the moves solve.
[[nodiscard]] Result<Board> solved_by(Size size, std::span<const Push> pushes);

struct SlidingPuzzle {
  static constexpr std::string_view kName = "fifteen";

  using Setup = Board;
  using Move = Push;

  struct Summary {
    int single_tile_moves = 0;
    int multi_tile_moves = 0;  // Moves in one direction count once, however they were made.

    bool operator==(const Summary&) const = default;
  };

  struct State {
    Board board;
    Summary counts;
    std::optional<Direction> last_direction;
  };

  struct Cell {
    Tile tile = kGap;
    std::optional<Push> move;  // What slides this tile, if it is in line with the gap.
    bool is_home = false;

    bool operator==(const Cell&) const = default;
  };

  // Refuses a board that cannot be solved.
  static Result<Setup> parse_setup(std::string_view text);
  static std::string format_setup(const Setup& setup) { return format_board(setup); }
  static State start(const Setup& setup) { return {.board = setup}; }

  static Result<Move> parse_move(const State& /*state*/, std::string_view text) {
    return parse_push(text);
  }
  static std::string format_move(const State& /*state*/, Move move) { return format_push(move); }
  static Result<State> apply(State state, Move move);

  static Status status(const State& state);
  static Outcome outcome(const State& state) { return solo_outcome(status(state)); }
  // How much nearer to their homes the tiles have come.
  static Result<double> progress(const Setup& setup, const State& state);
  static View<Cell, Summary> view(const State& state);
  static std::vector<Move> legal_moves(const State& state);
};

static_assert(Game<SlidingPuzzle>);

}  // namespace quadrille::fifteen
