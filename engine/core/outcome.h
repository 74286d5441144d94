#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace quadrille {

// An index into a Record's players. A solo game has only the first.
enum class Seat : std::uint8_t { kFirst, kSecond };

// In a game for two, kWon means that one side has won; the Outcome says which.
enum class Status : std::uint8_t { kPlaying, kWon, kLost, kDrawn };

[[nodiscard]] constexpr std::string_view to_text(Status status) {
  switch (status) {
    case Status::kPlaying: return "playing";
    case Status::kWon: return "won";
    case Status::kLost: return "lost";
    case Status::kDrawn: return "drawn";
  }
  std::unreachable();
}

// Whose turn it is, or else who has won and why.
struct Outcome {
  int seats = 1;
  std::optional<Seat> turn;           // None once the game is over.
  std::optional<Seat> winner;         // None in a draw, and in a solo game that is lost.
  std::optional<std::string> reason;  // A stable key such as "five"; none while the game goes on.

  [[nodiscard]] Status status() const {
    if (turn) return Status::kPlaying;
    if (winner) return Status::kWon;
    return seats == 1 ? Status::kLost : Status::kDrawn;
  }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// For a solo game that has not been lost.
[[nodiscard]] inline Outcome solo_outcome(Status status) {
  if (status == Status::kPlaying) return {.turn = Seat::kFirst};
  return {.winner = Seat::kFirst, .reason = "solved"};
}

}  // namespace quadrille
