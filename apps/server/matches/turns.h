#pragma once

// The conduct of a game for two: turns, offers and the clock. The engine judges the moves.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "omok/rules/game.h"
#include "server/matches/action_table.h"

namespace quadrille::server {

struct GameClock {
  Millis initial = 0;
  Millis increment = 0;
  std::array<Millis, 2> left{};
  std::optional<Millis> since;  // When the time of the player on turn began to run, if it does.

  [[nodiscard]] static GameClock of(Millis initial, Millis increment) {
    return {initial, increment, {initial, initial}};
  }
};

class Turns final : public Match {
 public:
  Turns(std::string setup, Player first, std::optional<GameClock> clock);
  explicit Turns(const Json& snapshot);

  // The setup that a request's "size", "rule" and "opening" name.
  [[nodiscard]] static Result<std::string> read_setup(Fields& request);
  [[nodiscard]] static Action read_action(Fields& request);

  [[nodiscard]] Result<void> apply(Roster& roster, const Action& action) override;
  [[nodiscard]] std::optional<Millis> deadline() const override;
  [[nodiscard]] std::optional<Json> snapshot(const Action& last) const override;
  [[nodiscard]] std::optional<Json> announcement(const Roster& roster,
                                                 const Action& action) const override;
  [[nodiscard]] Result<Json> welcome(Role role) const override;
  [[nodiscard]] Json summary(const Roster& roster, Role role, Instant now) const override;
  [[nodiscard]] std::string_view game() const override { return omok::Game::kName; }

 private:
  struct Offer {
    std::string type;  // "draw", "takeback" or "rematch".
    Player by = 0;
    std::int64_t seq = 0;
  };
  struct GameEnd {
    std::string result;  // "black", "white" or "draw".
    std::string reason;
    std::optional<Player> winner;
  };

  static std::span<const ActionType<Turns>> action_types();

  Result<void> join(Roster& roster, const Action& action);
  Result<void> rename(Roster& roster, const Action& action);
  Result<void> move(Roster& roster, const Action& action);
  Result<void> resign(Roster& roster, const Action& action);
  Result<void> offer(Roster& roster, const Action& action);
  Result<void> answer(Roster& roster, const Action& action);
  Result<void> drop_flag(Roster& roster, const Action& action);

  [[nodiscard]] Result<void> check_board(const Roster& roster, const Action& action) const;
  [[nodiscard]] Result<void> check_playing(const Roster& roster, const Action& action) const;
  void accept_offer(const Action& action);
  void stop_clock(Millis time);
  void give_turn(const omok::State& position, Millis time);
  void end_game(std::optional<Player> winner, std::string reason, Millis time);

  [[nodiscard]] omok::State start() const;
  [[nodiscard]] omok::State position() const;
  [[nodiscard]] Player player_in(Seat seat) const;
  [[nodiscard]] Player actor_of(const omok::State& position) const;
  [[nodiscard]] std::vector<Player> movers() const;
  // Until Swap2 has settled it, the player who opens counts as Black.
  [[nodiscard]] omok::Color color_of(Player player) const;

  // Its times are those of `now`'s clock: served, or of the day.
  [[nodiscard]] Json status(Instant now) const;
  [[nodiscard]] Json public_status(const Roster& roster, Instant now) const;

  std::string setup_;
  std::array<double, 2> score_{};
  int game_ = 1;  // A rematch begins the next one.
  Player first_ = 0;
  Player turn_ = 0;
  std::vector<std::string> moves_;
  std::optional<GameClock> clock_;
  std::optional<GameEnd> game_end_;

  std::optional<Offer> offer_;
  std::array<int, 2> offers_made_{};  // Since the last move.
  std::int64_t rewound_at_ = 0;       // The seq of the last takeback or rematch.
};

}  // namespace quadrille::server
