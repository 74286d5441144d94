#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/timeline.h"

namespace quadrille {

inline constexpr int kRecordVersion = 1;

// An end that is no move.
struct Ending {
  std::string reason;         // Such as "resignation" or "time".
  std::optional<int> winner;  // An index into the players; none for a draw.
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

// The status of the board, unless the game ended off it.
[[nodiscard]] inline Status status_with(const std::optional<Ending>& ending, Status on_board) {
  if (!ending || on_board != Status::kPlaying) return on_board;
  return ending->winner ? Status::kWon : Status::kDrawn;
}

}  // namespace quadrille
