#include "omok/generate/openings.h"

#include <algorithm>
#include <cstdlib>

namespace quadrille::omok {
namespace {

constexpr int kScatter = 3;  // How far a group's stones lie from its middle.
// Taking a color is better than placing two more stones when one side is this far ahead.
constexpr Score kClearLead = 50;

// The stones ignore Swap2's pauses, so that the position after them can be judged.
State with_random_stones(State state, int count, Rng& rng) {
  const auto distance = [](Point a, Point b) {
    const Pos gap = pos_of(a) - pos_of(b);
    return std::max(std::abs(gap.col), std::abs(gap.row));
  };
  state.opening = Opening();
  const Point middle = rng.pick(state.moves.empty() ? state.board.points() : state.moves);
  for (; count > 0 && state.result == BoardResult::kOpen; --count) {
    std::vector<Point> near = state.board.points_with(Stone::kEmpty);
    std::erase_if(
        near, [&](Point at) { return distance(at, middle) > kScatter || forbidden(state, at); });
    const Move move = near.empty() ? rng.pick(Game::legal_moves(state)) : rng.pick(near);
    state = Game::apply(std::move(state), move).value();
  }
  return state;
}

}  // namespace

Score score_of(Engine& engine, const State& state, std::int64_t nodes) {
  if (state.result != BoardResult::kOpen) return kWin;
  Budget budget = Budget::nodes(nodes);
  Search search = engine.search(engine.position(state));
  search.run(budget);
  return search.best().score;
}

std::vector<Point> balanced_stones(Engine& engine, const State& state, const Balance& balance,
                                   Rng& rng) {
  std::vector<Point> best;
  Score least_lead = kInfinity;
  for (int i = 0; i < balance.tries && least_lead > balance.tolerance; ++i) {
    const State candidate = with_random_stones(state, balance.stones, rng);
    // A glance rules out most candidates.
    Score lead = std::abs(score_of(engine, candidate, balance.nodes / 20));
    lead = lead > kOdds + balance.tolerance ? lead + kOdds
                                            : std::abs(score_of(engine, candidate, balance.nodes));
    if (lead >= least_lead && !best.empty()) continue;
    least_lead = lead;
    best.assign(candidate.moves.begin() + std::ssize(state.moves), candidate.moves.end());
  }
  return best;
}

Move swap2_move(Engine& engine, const State& state, std::int64_t nodes, std::uint64_t seed) {
  const Opening::Phase phase = state.opening.phase();
  engine.forget();
  if (!state.opening.choices().empty()) {
    const Score for_white = score_of(engine, state, nodes);
    if (phase == Opening::Phase::kFirstChoice && std::abs(for_white) < kClearLead)
      return Choice::kPlaceTwo;
    return for_white >= 0 ? Choice::kTakeWhite : Choice::kTakeBlack;
  }

  constexpr int kTries = 24;
  const int stones_before = phase == Opening::Phase::kPlaceThree ? 0 : 3;
  const int stones_after = phase == Opening::Phase::kPlaceThree ? 3 : 5;
  const auto plan_from = [&](const State& start) {
    Rng rng(seed);
    const int stones = stones_after - static_cast<int>(start.moves.size());
    return balanced_stones(engine, start, {.stones = stones, .nodes = nodes / 8, .tries = kTries},
                           rng);
  };

  // The plan is made again from where the group began; if the board has left it, from here.
  State start = state;
  for (; std::ssize(start.moves) > stones_before; start.moves.pop_back()) {
    start.board.set(start.moves.back(), Stone::kEmpty);
    start.to_move = opponent(start.to_move);
  }
  const std::vector<Point> plan = plan_from(start);
  const auto placed = std::span(state.moves).subspan(start.moves.size());
  const bool on_plan = std::ranges::equal(placed, std::span(plan).first(placed.size()));
  return on_plan ? plan[placed.size()] : plan_from(state).front();
}

}  // namespace quadrille::omok
