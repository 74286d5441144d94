#pragma once

// The conduct of an online room: seats, turns, offers and the clock. The engine judges the moves.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/error.h"
#include "omok/rules/game.h"
#include "server/store/store.h"

namespace quadrille::server {

using Player = int;
inline constexpr Player kHost = 0;
inline constexpr Player kGuest = 1;

[[nodiscard]] constexpr Player other(Player player) { return 1 - player; }

struct GameClock {
  Millis initial = 0;
  Millis increment = 0;
  std::array<Millis, 2> left{};
  std::optional<Millis> since;  // When the time of the player on turn began to run, if it does.
};

struct Offer {
  std::string type;  // "draw", "takeback" or "rematch".
  Player by = kHost;
  std::int64_t seq = 0;
};

struct GameEnd {
  std::string result;  // "black", "white" or "draw".
  std::string reason;
  std::optional<Player> winner;
};

struct Room {
  std::int64_t seq = 0;
  std::string setup;
  std::array<std::string, 2> keys;  // Hashes of the players' secrets; empty for a free seat.
  std::array<std::string, 2> names;
  std::array<double, 2> score{};

  int game = 1;  // A rematch begins the next one.
  Player first = kHost;
  Player turn = kHost;
  std::vector<std::string> moves;
  std::optional<GameClock> clock;
  std::optional<GameEnd> game_end;

  std::optional<Offer> offer;
  std::array<int, 2> offers_made{};  // Since the last move.
  std::int64_t rewound_at = 0;       // The seq of the last takeback or rematch.

  [[nodiscard]] bool is_full() const { return !keys[kGuest].empty(); }
  [[nodiscard]] std::optional<Player> player_with(const std::string& key) const;
  [[nodiscard]] std::optional<Millis> deadline() const;
  [[nodiscard]] omok::State position() const;
  // Until Swap2 has settled it, the player who opens counts as Black.
  [[nodiscard]] omok::Color color_of(Player player) const;
};

struct Action {
  std::string type;
  std::string move;
  std::int64_t ply = 0;
  std::optional<std::int64_t> after;
  std::string name;
};

inline constexpr auto kActionTypes = std::to_array<std::string_view>(
    {"move", "resign", "draw", "takeback", "rematch", "accept", "decline", "name"});

// The room after `player` has done `action`. The caller numbers the event.
[[nodiscard]] Result<Room> act(Room room, Player player, const Action& action, Millis time);

// The room after its deadline has passed.
[[nodiscard]] Room drop_flag(Room room);

}  // namespace quadrille::server
