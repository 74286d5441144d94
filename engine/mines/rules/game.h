#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "mines/rules/setup.h"

namespace quadrille::mines {

// Each is the letter that starts its move: "o3,4" opens column 3 of row 4.
enum class Action : char { kOpen = 'o', kFlag = 'f', kQuestion = 'q', kChord = 'c' };

struct Move {
  Action action = Action::kOpen;
  Pos cell;
};

struct State {
  std::shared_ptr<const Setup> setup;  // Shared, because undo keeps many states of one game.
  Position seen;
  int opened = 0;
  int flags = 0;
  std::vector<Pos> hits;  // The mines that lost the game. A chord can open several.
};

// What is drawn in a cell: a Face, or one of these.
enum class Look : char { kStart = 'S', kHit = 'X', kMine = '*', kWrongFlag = 'W' };

struct Summary {
  int mines = 0;
  int counter = 0;  // Mines less flags.
  int opened = 0;
  Mode mode = Mode::kClassic;
  FirstClick first_click = FirstClick::kOpening;
  std::optional<Pos> start;

  friend bool operator==(const Summary&, const Summary&) = default;
};

struct Game {
  static constexpr std::string_view kName = "mines";
  using Setup = mines::Setup;
  using State = mines::State;
  using Move = mines::Move;
  using Cell = Look;
  using Summary = mines::Summary;

  static Result<Setup> parse_setup(std::string_view text) { return mines::parse_setup(text); }
  static std::string format_setup(const Setup& setup) { return mines::format_setup(setup); }
  static State start(const Setup& setup);
  static Result<Move> parse_move(const State& state, std::string_view text);
  static std::string format_move(const State& state, const Move& move);
  // The first opening of a dealt game opens its start cell wherever it aims, so it is always safe.
  static Result<State> apply(State state, const Move& move);
  static Status status(const State& state);
  static Outcome outcome(const State& state);
  static Result<double> progress(const Setup& setup, const State& state);
  static View<Cell, Summary> view(const State& state);
  static std::vector<Move> legal_moves(const State& state);
};

static_assert(quadrille::Game<Game>);

// Game::apply in place. A refused move leaves `state` as it was.
[[nodiscard]] Result<void> make_move(State& state, const Move& move);
// The cells that a move aims to open, before any flood; none for a flag or a move that is refused.
[[nodiscard]] std::vector<Pos> cells_opened_by(const State& state, const Move& move);
// What it takes to open a covered cell: its flag has to come off first.
[[nodiscard]] std::vector<Move> moves_to_open(const Position& position, Pos cell);
[[nodiscard]] std::string to_text(const Move& move);
[[nodiscard]] std::vector<std::string> to_text(std::span<const Move> moves);

[[nodiscard]] std::unexpected<Error> not_dealt();

}  // namespace quadrille::mines
