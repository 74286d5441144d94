#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/timeline.h"

namespace quadrille {

inline constexpr int kRecordVersion = 1;

// An end that is no move.
struct Ending {
  std::string reason;          // Such as "resignation" or "time".
  std::optional<Seat> winner;  // None for a draw.
};

// One fact about what kind of game this is, such as its grade. The front end gives them meaning.
struct ModeField {
  std::string name;
  std::variant<std::string, std::int64_t, bool> value;
};

// Where a game came from.
struct Origin {
  std::string kind;  // Such as "dealt", "daily" or "link".
  std::optional<std::string> day;
  std::optional<std::string> room;
  std::optional<std::int64_t> round;
  std::optional<std::int64_t> earlier;  // Milliseconds spent on this board before a restart.
  std::optional<std::string> original;  // The id of the game that this is a copy of.
};

// One help taken. It outlives undo and a restart, so its move may lie past the last.
struct Help {
  std::string kind;
  std::size_t move = 0;
  std::optional<std::string> skill;
};

// One game as it is saved, shared and replayed. docs/formats.md has its JSON.
struct Record {
  std::string id;
  std::string game;
  std::string setup;
  std::string level;  // The game's own name for what statistics keep apart, such as "expert".
  std::vector<std::string> players;
  std::vector<std::string> moves;
  std::vector<std::int64_t> times;  // Of each move, in milliseconds of play.
  std::size_t cursor = 0;           // The moves from here on have been undone.
  std::int64_t elapsed = 0;
  bool assisted = false;
  std::optional<Ending> ending;
  std::vector<ModeField> mode;
  std::optional<Origin> origin;
  std::vector<Help> help;
  std::size_t start = 0;  // The moves before this one belong to the starting position.
  bool ended = false;     // Whether the game has ever come to an end, even one since undone.
  std::string
      annotations;  // What a front end keeps beside the moves, such as a study's other lines.
};

// Checks every move of `record`, the undone ones too, and leaves the cursor where the record has
// it.
template <Game G>
[[nodiscard]] Result<Timeline<G>> open_timeline(const Record& record) {
  const auto setup = G::parse_setup(record.setup);
  if (!setup) return pass_on(setup);
  auto timeline = Timeline<G>::of(*setup, record.moves);
  if (!timeline) return timeline;
  if (const auto sought = timeline->seek(record.cursor); !sought) return pass_on(sought);
  return timeline;
}

// The outcome on the board, unless the game ended off it.
[[nodiscard]] inline Outcome outcome_with(const std::optional<Ending>& ending, Outcome on_board) {
  if (!ending || !on_board.turn) return on_board;
  const bool is_seated = ending->winner && std::to_underlying(*ending->winner) < on_board.seats;
  return {.seats = on_board.seats,
          .winner = is_seated ? ending->winner : std::nullopt,
          .reason = ending->reason};
}

}  // namespace quadrille
