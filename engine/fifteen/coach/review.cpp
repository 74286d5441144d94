#include "fifteen/coach/review.h"

#include <chrono>
#include <cstdint>
#include <ranges>
#include <utility>

#include "fifteen/solve/optimal/search.h"

namespace quadrille::fifteen {
namespace {

// About a second in a browser. It settles all but the very hardest 4x4 positions.
constexpr std::int64_t kNodesPerProof = 12'000'000;
constexpr int kWindow = 24;
constexpr std::int64_t kNodesPerWindow = 100'000;
constexpr std::chrono::milliseconds kTimeToSolve{900};

}  // namespace

Review::Review(Board scramble, std::span<const Push> pushes, const Tables* tables,
               std::chrono::milliseconds slice)
    : tables_(tables),
      slice_(slice),
      scramble_(std::move(scramble)),
      last_position_(scramble_),
      waste_by_push_(pushes.size()) {
  for (std::size_t number = 0; const Push push : pushes) {
    for (int tile = 0; tile < push.count; ++tile) steps_.push_back({push.direction, number, tile});
    ++number;
  }
  for (const Step step : steps_) last_position_.slide(step.move);
}

double Review::progress() const {
  return is_done() ? 1 : static_cast<double>(judged_) / static_cast<double>(steps_.size() + 1);
}

int Review::wasted() const {
  int sum = 0;
  for (const Waste& waste : waste_by_push_) sum += waste.wasted;
  return sum;
}

void Review::advance() {
  if (!route_) {
    begin_route();
  } else if (judged_ < steps_.size()) {
    Budget budget = Budget::time(slice_);
    do {
      judge(steps_[steps_.size() - ++judged_], budget);
    } while (judged_ < steps_.size() && !budget.exhausted());
  } else if (!best_) {
    conclude();
  }
}

// An unfinished game is judged as if played perfectly from there, where that can be known.
void Review::begin_route() {
  Budget proof = Budget::nodes(kNodesPerProof);
  const auto rest =
      tables_ != nullptr ? find_optimal(*tables_, last_position_, proof) : std::nullopt;
  is_exact_ = rest.has_value();
  route_.emplace(is_exact_ ? Board::goal(scramble_.size()) : last_position_);
  if (!is_exact_) return;
  for (const Direction move : std::views::reverse(*rest)) route_->prepend(move);
}

void Review::judge(Step step, Budget& budget) {
  Route& route = *route_;
  route.prepend(step.move);
  const int as_played = route.length();
  if (is_exact_) {
    Budget proof = Budget::nodes(kNodesPerProof);
    if (const auto better = find_optimal(*tables_, route.start(), proof, as_played - 2)) {
      route.replace_front(as_played, *better);
    }
    is_exact_ = !proof.exhausted();
    budget.spend(proof.spent());
  }
  if (!is_exact_) {
    Budget look = Budget::nodes(kNodesPerWindow);
    route.tighten_front(kWindow, look);
    budget.spend(look.spent());
  }
  if (route.length() == as_played) return;
  Waste& waste = waste_by_push_[step.push];
  waste.wasted += as_played - route.length();
  waste.sound_tiles = step.tiles_before;
  waste.better = route.length() > 0 ? std::optional(route.first_move()) : std::nullopt;
}

void Review::conclude() {
  if (is_exact_) {
    best_ = {route_->moves(), true};
    return;
  }
  best_ = solve(scramble_, tables_, Budget::time(kTimeToSolve));
  if (last_position_.is_goal() && route_->length() < std::ssize(best_->moves)) {
    best_ = {route_->moves(), false};
  }
}

}  // namespace quadrille::fifteen
