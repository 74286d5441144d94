#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game.h"

namespace quadrille {

// A game's moves with a cursor in them: undo, redo and the replay viewer all just move the cursor.
template <Game G>
class Timeline {
 public:
  using State = G::State;

  explicit Timeline(const G::Setup& setup) : state_(G::start(setup)), checkpoints_{state_} {}

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }
  [[nodiscard]] std::span<const std::string> moves() const { return moves_; }

  // Plays at the cursor, dropping the moves that were undone. A refused move changes nothing.
  Result<void> play(std::string_view text) {
    const auto move = G::parse_move(state_, text);
    if (!move) return pass_on(move);
    auto next = G::apply(state_, *move);
    if (!next) return pass_on(next);

    moves_.resize(cursor_);
    while (checkpoints_.size() > cursor_ / kSpacing + 1) checkpoints_.pop_back();
    moves_.push_back(G::format_move(state_, *move));
    state_ = *std::move(next);
    if (++cursor_ % kSpacing == 0) checkpoints_.push_back(state_);
    return {};
  }

  Result<void> seek(std::size_t cursor) {
    if (cursor > moves_.size()) {
      return fail("record.bad_cursor", "the cursor is at move {cursor}, but there are only {count}",
                  {{"cursor", cursor}, {"count", moves_.size()}});
    }
    if (cursor == cursor_) return {};
    const std::size_t since = cursor % kSpacing;
    auto state = replay<G>(checkpoints_[cursor / kSpacing], moves().subspan(cursor - since, since));
    if (!state) return pass_on(state);
    state_ = *std::move(state);
    cursor_ = cursor;
    return {};
  }

 private:
  // A state for every move would take gigabytes on the largest minefield.
  static constexpr std::size_t kSpacing = 64;

  State state_;
  std::vector<State> checkpoints_;  // The states after 0, kSpacing, 2 * kSpacing, ... moves.
  std::vector<std::string> moves_;
  std::size_t cursor_ = 0;
};

}  // namespace quadrille
