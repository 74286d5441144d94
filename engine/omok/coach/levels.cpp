#include "omok/coach/levels.h"

#include <algorithm>
#include <array>

#include "omok/generate/openings.h"
#include "omok/generate/tournament.h"

namespace quadrille::omok {
namespace {

struct Level {
  std::int64_t nodes;
  SearchOptions search;
  bool reads_fours = true;  // Sees every win by continuous fours.
  // How often, in percent, it fails to notice what a side's last stone has made.
  int misses_three = 0;
  int misses_four = 0;
  int misses_own_three = 0;
};

constexpr std::array<Level, kLevelCount> kLevels{{
    {100, {.max_depth = 1, .breadth = 16, .noise = 2000}, false, 90, 50, 70},
    {100, {.max_depth = 1, .breadth = 8, .noise = 700}, false, 50, 15, 15},
    {200, {.max_depth = 1, .breadth = 6, .noise = 300}, false, 15, 2},
    {400, {.max_depth = 3, .breadth = 10, .noise = 200}, false, 4, 0},
    {1500, {.noise = 100}},
    {7000, {.noise = 50}},
    {40'000, {.noise = 30}},
    {300'000, {.noise = 15}},
    {400'000, {.noise = 10}},
    {3'000'000, {.noise = 5}},
}};

constexpr std::int64_t kMostOpeningNodes = 40'000;

// The position as the level sees it. A stone whose threat goes unnoticed is only in the way.
Position perceive(Engine& engine, const State& state, const Level& level, std::uint64_t seed) {
  Position position = engine.position(state);
  if (!state.passes.empty()) return position;  // The stones no longer alternate.
  const Color us = state.to_move;
  Rng rng(seed + 1, position.key());
  Board seen = state.board;
  const auto overlook = [&](std::size_t plies_ago, int percent) {
    if (plies_ago <= state.moves.size() && rng.below(100) < percent) {
      seen.set(state.moves[state.moves.size() - plies_ago], Stone::kWall);
    }
  };

  if (position.has_threat(opponent(us), Threat::kFive)) {
    overlook(1, level.misses_four);
  } else if (position.has_threat(opponent(us), Threat::kWinningFour)) {
    overlook(1, level.misses_three);
  }
  // Without one of its own stones, it could take a forbidden point for a legal one.
  if (position.has_threat(us, Threat::kWinningFour) && !position.has_threat(us, Threat::kFive) &&
      !has_fouls(state.rule, us)) {
    overlook(2, level.misses_own_three);
  }
  return seen == state.board ? position : engine.position(seen, state.rule, us);
}

}  // namespace

ComputerMove::ComputerMove(Engine& engine, const State& state, int level, std::uint64_t seed)
    : nodes_allowed_(kLevels.at(level - 1).nodes) {
  if (!state.opening.is_settled()) {
    const auto choose = is_tournaments(state.opening.procedure()) ? tournament_move : swap2_move;
    move_ = choose(engine, state, std::min(nodes_left_, kMostOpeningNodes), seed);
    return;
  }
  const Level& strength = kLevels[level - 1];
  engine.forget();
  Position position = perceive(engine, state, strength, seed);
  Budget glance = Budget::unlimited();
  const auto proof = strength.reads_fours ? engine.prove(position, AttackingMoves::kFours,
                                                         Engine::kGlanceNodes, glance)
                                          : std::nullopt;
  if (proof) {
    move_ = proof->line.front();
    return;
  }
  SearchOptions options = strength.search;
  options.seed = seed;
  options.uses_network = level > kTopLevelOfShapes;
  search_ = engine.search(position, options);
  move_ = search_->best().move();
  if (search_->move_count() == 1) search_.reset();
}

void ComputerMove::advance() {
  if (!search_) return;
  Budget budget = Budget::nodes(std::min(nodes_left_, kSliceNodes));
  search_->run(budget);
  nodes_left_ -= budget.spent();
  move_ = search_->best().move();
  if (nodes_left_ <= 0 || search_->is_finished()) search_.reset();
}

double ComputerMove::progress() const {
  return is_done() ? 1
                   : 1 - (static_cast<double>(nodes_left_) / static_cast<double>(nodes_allowed_));
}

Move computer_move(Engine& engine, const State& state, int level, std::uint64_t seed) {
  ComputerMove thinking(engine, state, level, seed);
  thinking.finish();
  return thinking.move();
}

}  // namespace quadrille::omok
