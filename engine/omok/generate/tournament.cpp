#include "omok/generate/tournament.h"

#include <algorithm>
#include <cstdlib>

#include "omok/generate/openings.h"
#include "omok/rules/symmetry.h"

namespace quadrille::omok {
namespace {

struct Rated {
  Point point;
  Score score;  // For the side that plays it.
};

// The best first.
std::vector<Rated> rate_each(Engine& engine, State state, std::span<const Point> points,
                             std::int64_t nodes) {
  state.opening = Opening();
  std::vector<Rated> rated;
  for (const Point point : points)
    rated.push_back({point, -score_of(engine, Game::apply(state, point).value(), nodes)});
  std::ranges::stable_sort(rated, std::greater{}, &Rated::score);
  return rated;
}

// The legal points within two of a stone, or all of them if none is.
std::vector<Point> plausible_points(Engine& engine, const State& state) {
  std::vector<Point> legal;
  for (const Move& move : Game::legal_moves(state)) legal.push_back(std::get<Point>(move));
  Candidates nearby;
  engine.position(state).collect_nearby(nearby);
  std::vector<Point> near = legal;
  std::erase_if(
      near, [&](Point point) { return !std::ranges::contains(nearby, point, &Candidate::point); });
  return near.empty() ? legal : near;
}

// One of each group that is alike, the best first.
std::vector<Rated> fifth_moves(Engine& engine, State state, std::int64_t nodes) {
  state.opening = Opening();
  std::vector<Point> distinct;
  for (const Point point : plausible_points(engine, state)) {
    const auto is_alike = [&](Point other) { return are_alike(state.moves, point, other); };
    if (std::ranges::none_of(distinct, is_alike)) distinct.push_back(point);
  }
  return rate_each(engine, state, distinct, nodes / 4);
}

// White will keep the worst of them.
Score worth_of_offering(const std::vector<Rated>& fifths, int count) {
  return std::ssize(fifths) < count ? -kMaxEstimate : fifths[count - 1].score;
}

// The opponent may take either color after it.
Point even_stone(Engine& engine, const State& state, std::int64_t nodes, std::uint64_t seed) {
  std::vector<Point> points = plausible_points(engine, state);
  Rng(seed).shuffle(points);
  // Few are tried early on, so that the games vary.
  const std::size_t tries = state.moves.size() < 3 ? 4 : 24;
  points.resize(std::min(points.size(), tries));
  const auto lead = [](Rated move) { return std::abs(move.score); };
  return std::ranges::min(rate_each(engine, state, points, nodes / 4), {}, lead).point;
}

Choice color_to_take(Engine& engine, const State& state, std::int64_t nodes) {
  const Color mover = state.to_move;
  if (const int due = state.opening.offers_due(); due > 0) {
    return take(worth_of_offering(fifth_moves(engine, state, nodes), due) >= 0 ? Color::kBlack
                                                                               : Color::kWhite);
  }
  // While a further swap is to come, whoever has it cannot stand worse.
  const bool is_last = state.moves.size() == 5;
  return take(is_last && score_of(engine, state, nodes) >= 0 ? mover : opponent(mover));
}

}  // namespace

Move tournament_move(Engine& engine, const State& state, std::int64_t nodes, std::uint64_t seed) {
  using enum Opening::Phase;
  engine.forget();
  switch (state.opening.phase()) {
    case kBranch:
      if (worth_of_offering(fifth_moves(engine, state, nodes), kTaraguchiOffers) > 0)
        return offer(kTaraguchiOffers);
      [[fallthrough]];
    case kSwap: return color_to_take(engine, state, nodes);
    case kDeclare: {
      const std::vector<Rated> fifths = fifth_moves(engine, state, nodes);
      const auto lead = [&](Choice choice) {
        return std::abs(worth_of_offering(fifths, count_in(choice)));
      };
      return std::ranges::min(state.opening.choices(), {}, lead);
    }
    case kOffer:
      for (const Rated& fifth : fifth_moves(engine, state, nodes)) {
        if (Game::apply(state, fifth.point)) return fifth.point;
      }
      return Game::legal_moves(state).front();
    case kPick: return rate_each(engine, state, state.opening.offers(), nodes).back().point;
    default: return even_stone(engine, state, nodes, seed);
  }
}

}  // namespace quadrille::omok
