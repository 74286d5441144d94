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
  Opening opening;
  std::vector<Point> moves;         // The stones played, without those of the setup.
  std::vector<std::size_t> passes;  // How many of them came before each.
  BoardResult result = BoardResult::kOpen;
  std::vector<Point> winning_line;
  std::optional<Foul> losing_foul;  // Set when the last move lost by being forbidden.

  [[nodiscard]] bool has_just_passed() const {
    return !passes.empty() && passes.back() == moves.size();
  }
};

using Move = std::variant<Point, Choice>;

// Before a point that is only offered.
inline constexpr std::string_view kOffered = "offer:";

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
  Opening::Phase phase{};
  Seat actor{};
  std::optional<Seat> black_seat;
  std::vector<std::string> choices;  // The moves that are due in place of a stone.
  std::optional<int> reach;          // From the center, of the next stone.
  std::vector<Point> offers;
  int offers_due = 0;
  bool may_pass = false;
  std::optional<std::string> opening;  // As opening_name gives it.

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
  // A point, "pass", or an opening's choice: "black", "white", "place2", or "offer1" to "offer10".
  // A point that is only offered is written as "offer:h8".
  static Result<Move> parse_move(const State& state, std::string_view text);
  static std::string format_move(const State& state, const Move& move);
  // A forbidden move loses in Renju, and is refused under the Korean rule.
  static Result<State> apply(State state, const Move& move);
  static Status status(const State& state);
  // The reasons are "five", "foul", "no-moves" and "passes".
  static Outcome outcome(const State& state);
  static View<Cell, Summary> view(const State& state);
  // Without forbidden points, and without a pass.
  static std::vector<Move> legal_moves(const State& state);
};

// The state after these stones. An error carries the number of the move at fault.
[[nodiscard]] Result<State> play_stones(const Setup& setup, std::span<const Point> stones);

// The stones and the passes, in order.
[[nodiscard]] std::vector<Move> turns_of(const State& state);

// Only in Renju, after the opening and the first three stones.
[[nodiscard]] bool may_pass(const State& state);

// What forbids the side to move this point, if it is empty and the game goes on.
[[nodiscard]] std::optional<Foul> forbidden(const State& state, Point point);

}  // namespace quadrille::omok
