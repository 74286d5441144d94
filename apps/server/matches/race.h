#pragma once

// The conduct of a race: who is in it, its rounds, places and score. Each racer's Run has the
// moves.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/matches/action_table.h"
#include "server/matches/run.h"

namespace quadrille::server {

class Race final : public Match {
 public:
  static constexpr int kMostPlayers = 100;

  // As it is stored between two rounds.
  explicit Race(const Json& snapshot);

  [[nodiscard]] static Result<NewMatch> create(Fields& request, const std::string& host);
  [[nodiscard]] static Action read_action(Fields& request);

  [[nodiscard]] Result<void> apply(Roster& roster, const Action& action) override;
  [[nodiscard]] std::optional<Millis> deadline() const override;
  [[nodiscard]] std::optional<Json> snapshot(const Action& last) const override;
  [[nodiscard]] Json digest(const Roster& roster, std::int64_t after) const override;
  [[nodiscard]] Result<Json> welcome(Role role) const override;
  [[nodiscard]] Json summary(const Roster& roster, Role role, Instant now) const override;
  [[nodiscard]] std::string_view game() const override { return game_; }
  [[nodiscard]] bool is_open() const override { return state_ != State::kOver; }

 private:
  enum class State : std::uint8_t { kWaiting, kCountdown, kRunning, kOver };

  struct Racer {
    int score = 0;
    int head_start = 0;  // Seconds.
    bool is_removed = false;
    bool has_left = false;

    bool is_absent = false;  // From this round: has left, or has come after its end.
    bool is_helped = false;  // By the player's own word.
    Run run;
    bool has_given_up = false;
    std::optional<int> place;
    std::int64_t solved_at = 0;   // The seq, which settles equal times.
    std::int64_t changed_at = 0;  // The seq of the last change other than its progress.

    [[nodiscard]] bool is_racing() const { return !is_absent && !has_given_up && !run.time(); }
  };

  Race() = default;
  static std::span<const ActionType<Race>> action_types();
  // The checked "setup" and "mode" of a round.
  [[nodiscard]] static Json round_fields(Fields& request);

  Result<void> join(Roster& roster, const Action& action);
  Result<void> rename(Roster& roster, const Action& action);
  Result<void> play(Roster& roster, const Action& action);
  Result<void> give_up(Roster& roster, const Action& action);
  Result<void> attend(Roster& roster, const Action& action);
  Result<void> go(Roster& roster, const Action& action);
  // The host's.
  Result<void> start(Roster& roster, const Action& action);
  Result<void> end(Roster& roster, const Action& action);
  Result<void> next(Roster& roster, const Action& action);
  Result<void> set(Roster& roster, const Action& action);
  Result<void> remove(Roster& roster, const Action& action);
  Result<void> grant_head_start(Roster& roster, const Action& action);

  [[nodiscard]] Result<void> check_state(State wanted, const Action& action) const;
  [[nodiscard]] Result<Racer*> own_racer(const Action& action);
  [[nodiscard]] Result<Racer*> named_racer(const Action& action);
  [[nodiscard]] int players_in_round() const;
  [[nodiscard]] Result<void> set_board(const Json& fields);
  void enter(State state, std::int64_t seq);
  void rank(std::int64_t seq);
  void finish(std::int64_t seq);

  [[nodiscard]] Json status() const;
  [[nodiscard]] Json player_json(const Roster& roster, Player player) const;

  std::string game_;
  std::uint32_t name_seed_ = 0;
  bool hints_ = false;
  bool typed_names_ = false;
  bool is_locked_ = false;
  std::vector<Racer> racers_;  // By seat.

  int round_ = 1;
  std::string setup_;
  Json mode_;
  std::unique_ptr<RaceBoard> board_;
  State state_ = State::kWaiting;
  Millis start_ = 0;
  int lead_ = 0;                 // The longest head start. Everyone else waits for the difference.
  std::int64_t changed_at_ = 0;  // The seq of the last change of the status.
};

}  // namespace quadrille::server
