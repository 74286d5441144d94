#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/game.h"
#include "sudoku/rules/clashes.h"
#include "sudoku/rules/move.h"
#include "sudoku/rules/ruleset.h"

namespace quadrille::sudoku {

struct State {
  Rules rules;
  Board givens;
  Board digits;  // The givens and the player's entries.
  Marks corner;  // Places for a digit within a box. A filled cell has no notes of either kind.
  Marks center;  // All of a cell's candidates.
  PerCell<Color> colors;

  // The player sees none of these. A hidden note shows again once its cell is empty and no peer
  // holds its digit.
  Marks hidden_corner;
  Marks hidden_center;
  Marks removed;  // Candidates that the player has ruled out, which "notes+" leaves out.

  [[nodiscard]] const Geometry& geometry() const { return rules->geometry(); }
  [[nodiscard]] Setup setup() const { return {givens, rules}; }
  friend bool operator==(const State&, const State&) = default;
};

struct CellView {
  Digit digit = Digit::kNone;
  bool given = false;
  bool conflict = false;
  DigitSet corner;
  DigitSet center;
  Color color = Color::kNone;

  friend bool operator==(const CellView&, const CellView&) = default;
};

struct Summary {
  std::vector<int> remaining;  // How often each digit is still to come, but never below zero.
  int empty = 0;
  int conflicts = 0;
  std::vector<BrokenClue> broken;

  friend bool operator==(const Summary&, const Summary&) = default;
};

struct Game {
  static constexpr std::string_view kName = "sudoku";

  using Setup = sudoku::Setup;
  using State = sudoku::State;
  using Move = sudoku::Move;
  using Cell = CellView;
  using Summary = sudoku::Summary;

  // 81 cells, or for any other puzzle the payload of an f-puzzles link.
  [[nodiscard]] static Result<Setup> parse_setup(std::string_view text);
  [[nodiscard]] static std::string format_setup(const Setup& setup);
  [[nodiscard]] static State start(const Setup& setup);

  [[nodiscard]] static Result<Move> parse_move(const State& state, std::string_view text);
  [[nodiscard]] static std::string format_move(const State& state, const Move& move);
  // Passes over the givens among a move's cells, but refuses a move that changes nothing in
  // sight.
  [[nodiscard]] static Result<State> apply(State state, const Move& move);
  [[nodiscard]] static std::vector<Move> legal_moves(const State& state);

  [[nodiscard]] static Status status(const State& state);
  [[nodiscard]] static Outcome outcome(const State& state) { return solo_outcome(status(state)); }
  // The share of the open cells that hold a digit without a clash, right or wrong.
  [[nodiscard]] static Result<double> progress(const Setup& setup, const State& state);
  [[nodiscard]] static View<CellView, Summary> view(const State& state);
};

// For a module that a first board waits for. It leaves every Rule out.
struct ClassicGame : Game {
  [[nodiscard]] static Result<Setup> parse_setup(std::string_view text);
};

static_assert(quadrille::Game<Game> && quadrille::Game<ClassicGame>);

}  // namespace quadrille::sudoku
