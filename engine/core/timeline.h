#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game.h"

namespace quadrille {

inline constexpr std::size_t kMostMoves = 1'000'000;

// A game's moves with a cursor in them: undo, redo and the replay viewer all just move the cursor.
template <Game G>
class Timeline {
 public:
  using State = G::State;

  // A state is kept every `spacing` moves at first. Fewer take less memory, and a seek takes
  // longer.
  explicit Timeline(const G::Setup& setup, std::size_t spacing = 64)
      : state_(G::start(setup)), spacing_(spacing), checkpoints_{state_} {}

  // Checks every move, and leaves the cursor after the last. An error carries the move's number.
  [[nodiscard]] static Result<Timeline> of(const G::Setup& setup,
                                           std::span<const std::string> moves) {
    if (moves.size() > kMostMoves) return too_many_moves();
    Timeline timeline(setup);
    for (const std::string& text : moves) {
      // A refusal ends it all, so the state need not be copied for each move.
      if (const auto made = timeline.advance(std::move(timeline.state_), text); !made) {
        return at_move(static_cast<int>(timeline.cursor_) + 1, made.error());
      }
    }
    return timeline;
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  [[nodiscard]] std::span<const std::string> moves() const { return moves_; }

  // Plays at the cursor, dropping the moves that were undone. A refused move changes nothing.
  Result<void> play(std::string_view text) {
    if (cursor_ == kMostMoves) return too_many_moves();
    return advance(state_, text);
  }

  Result<void> seek(std::size_t cursor) {
    if (cursor > moves_.size()) {
      return fail("record.bad_cursor", "the cursor is at move {cursor}, but there are only {count}",
                  {{"cursor", cursor}, {"count", moves_.size()}});
    }
    if (cursor == cursor_) return {};
    const std::size_t since = cursor % spacing_;
    auto state = replay<G>(checkpoints_[cursor / spacing_], moves().subspan(cursor - since, since));
    if (!state) return pass_on(state);
    state_ = *std::move(state);
    cursor_ = cursor;
    return {};
  }

 private:
  // A state of the largest minefield takes 64 KiB.
  static constexpr std::size_t kMostCheckpoints = 512;

  static std::unexpected<Error> too_many_moves() {
    return fail("record.too_many_moves", "a game has more than the limit of {limit} moves",
                {{"limit", kMostMoves}});
  }

  Result<void> advance(State before, std::string_view text) {
    const auto move = G::parse_move(before, text);
    if (!move) return pass_on(move);
    std::string spelling = G::format_move(before, *move);
    auto after = G::apply(std::move(before), *move);
    if (!after) return pass_on(after);

    moves_.resize(cursor_);
    while (checkpoints_.size() > cursor_ / spacing_ + 1) checkpoints_.pop_back();
    moves_.push_back(std::move(spelling));
    state_ = *std::move(after);
    if (++cursor_ % spacing_ == 0) checkpoints_.push_back(state_);
    if (checkpoints_.size() > kMostCheckpoints) drop_every_other_checkpoint();
    return {};
  }

  void drop_every_other_checkpoint() {
    std::vector<State> kept;
    for (std::size_t i = 0; i < checkpoints_.size(); i += 2) {
      kept.push_back(std::move(checkpoints_[i]));
    }
    checkpoints_ = std::move(kept);
    spacing_ *= 2;
  }

  State state_;
  std::size_t spacing_;
  std::vector<State> checkpoints_;  // The states after 0, spacing_, 2 * spacing_, ... moves.
  std::vector<std::string> moves_;
  std::size_t cursor_ = 0;
};

}  // namespace quadrille
