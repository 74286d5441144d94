#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/game.h"
#include "omok/rules/board.h"
#include "omok/rules/rules.h"
#include "omok/rules/setup.h"
#include "omok/rules/swap2.h"

namespace quadrille::omok {

// How the board stands, by color. The Outcome tells it by seat.
enum class BoardResult : std::uint8_t { kOpen, kBlack, kWhite, kDraw };

[[nodiscard]] std::string_view name_of(BoardResult result);

[[nodiscard]] constexpr BoardResult win_for(Color color) {
  return color == Color::kBlack ? BoardResult::kBlack : BoardResult::kWhite;
}

struct State {
  Rule rule;
  Board board;
  Color to_move;  // The color of the next stone.
  Swap2 opening;
  std::vector<Point> moves;  // The stones played, without those of the setup.
  BoardResult result = BoardResult::kOpen;
  std::vector<Point> winning_line;
  std::optional<Foul> losing_foul;  // Set when the last move lost by being forbidden.
};

using Move = std::variant<Point, Choice>;

struct Cell {
  Stone stone = Stone::kEmpty;
  int number = 0;  // Of the move that placed the stone; 0 for a stone of the setup.
  bool last = false;
  bool winning = false;
  std::optional<Foul> forbidden;  // To the side to move.

  bool operator==(const Cell&) const = default;
};

struct Summary {
  int side = 0;
  Rule rule{};
  Color to_move{};
  BoardResult result{};
  std::vector<Point> winning_line;
  std::optional<Foul> losing_foul;
  std::optional<Point> last;
  int stones = 0;  // Played so far.
  Swap2::Phase phase{};
  Seat actor{};
  std::optional<Seat> black_seat;

  bool operator==(const Summary&) const = default;
};

struct Game {
  static constexpr std::string_view kName = "omok";
  using Setup = omok::Setup;
  using State = omok::State;
  using Move = omok::Move;
  using Cell = omok::Cell;
  using Summary = omok::Summary;

  static Result<Setup> parse_setup(std::string_view text) { return omok::parse_setup(text); }
  static std::string format_setup(const Setup& setup) { return to_text(setup); }
  static State start(const Setup& setup);
  // A point, or in Swap2 one of "black", "white" and "place2".
  static Result<Move> parse_move(const State& state, std::string_view text);
  static std::string format_move(const State& state, const Move& move);
  // A forbidden move loses in Renju, and is refused under the Korean rule.
  static Result<State> apply(State state, const Move& move);
  static Status status(const State& state);
  // The reasons are "five", "foul" and "no-moves".
  static Outcome outcome(const State& state);
  static View<Cell, Summary> view(const State& state);
  // Without forbidden points.
  static std::vector<Move> legal_moves(const State& state);
};

// The state after these stones. An error carries the number of the move at fault.
[[nodiscard]] Result<State> play_stones(const Setup& setup, std::span<const Point> stones);

// What forbids the side to move this point, if it is empty and the game goes on.
[[nodiscard]] std::optional<Foul> forbidden(const State& state, Point point);

}  // namespace quadrille::omok
