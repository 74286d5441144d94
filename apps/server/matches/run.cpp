#include "server/matches/run.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "core/game.h"

namespace quadrille::server {
namespace {

// Moves and the actions that bring them, undone or not. It bounds the memory and the replaying.
constexpr std::size_t kMostWork = 30'000;

}  // namespace

Result<void> Run::play(const RaceBoard& start, std::size_t from, std::span<const std::string> moves,
                       Millis now) {
  if (time_) return game_over();
  if (from > sent_.size()) {
    return fail("race.missing_moves", "only {count} of your moves have come, not {from}",
                {{"count", sent_.size()}, {"from", from}});
  }
  if (work_ + moves.size() >= kMostWork) {
    return fail("race.too_many_moves", "a round takes at most {most} moves of one player",
                {{"most", kMostWork}});
  }
  if (!board_) board_ = start.copy();
  const auto standing = std::ranges::count(sent_ | std::views::take(from), false, &Sent::loses);
  const auto losses = board_->play(standing, moves);
  if (!losses) return at_move(static_cast<int>(from) + losses.error().move, losses.error());

  work_ += moves.size() + 1;
  sent_.resize(from);
  // Only their arrival is known, so a replay spreads them over the time since the last ones.
  const Millis since = std::exchange(last_heard_, now);
  for (Millis count = 1; const bool loses : *losses) {
    sent_.push_back({since + ((now - since) * count++ / std::ssize(moves)), loses});
    penalties_ += loses ? 1 : 0;
  }
  if (board_->is_solved()) time_ = now + (penalties_ * kPenalty);
  percent_ = time_ ? 100 : std::min(99, static_cast<int>(std::lround(100 * board_->progress())));
  if (percent_ > best_percent_) advanced_ = now;
  best_percent_ = std::max(best_percent_, percent_);
  return {};
}

std::span<const std::string> Run::moves() const {
  return board_ ? board_->moves() : std::span<const std::string>();
}

std::vector<Millis> Run::times() const {
  return sent_ | std::views::filter(std::not_fn(&Sent::loses)) |
         std::views::transform(&Sent::time) | std::ranges::to<std::vector>();
}

}  // namespace quadrille::server
