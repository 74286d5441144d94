#include "omok/coach/levels.h"

#include <algorithm>
#include <array>

#include "omok/coach/openings.h"

namespace quadrille::omok {
namespace {

struct Level {
  std::int64_t nodes;
  SearchOptions search;
  bool reads_fours = true;  // Sees every win by continuous fours.
  // How often, in percent, it fails to notice what the opponent's last stone has made.
  int misses_three = 0;
  int misses_four = 0;
};

constexpr std::array<Level, kLevelCount> kLevels{{
    {100, {.max_depth = 1, .breadth = 8, .whim = 900}, false, 70, 25},
    {100, {.max_depth = 1, .breadth = 6, .whim = 500}, false, 35, 8},
    {200, {.max_depth = 1, .breadth = 6, .whim = 300}, false, 12, 0},
    {500, {.max_depth = 3, .breadth = 10, .whim = 200}, false, 3, 0},
    {2000, {.whim = 100}},
    {9000, {.whim = 50}},
    {50'000, {.whim = 30}},
    {350'000, {.whim = 15}},
}};

constexpr std::int64_t kMostSwap2Nodes = 40'000;

// The position as the level sees it. A stone whose threat goes unnoticed is only in the way.
Position perceive(Engine& engine, const State& state, const Level& level, std::uint64_t seed) {
  Position position = engine.position(state);
  const Threat threats = position.threats(opponent(state.to_move));
  int misses = has(threats, Threat::kWinningFour) ? level.misses_three : 0;
  if (has(threats, Threat::kFive)) misses = level.misses_four;
  if (state.moves.empty() || Rng(seed + 1, position.key()).below(100) >= misses) return position;

  Board board = state.board;
  board.set(state.moves.back(), Stone::kWall);
  return engine.position(board, state.rule, state.to_move);
}

}  // namespace

ComputerMove::ComputerMove(Engine& engine, const State& state, int level, std::uint64_t seed)
    : nodes_left_(kLevels.at(level - 1).nodes) {
  if (!state.opening.holder(state.to_move)) {
    move_ = swap2_move(engine, state, std::min(nodes_left_, kMostSwap2Nodes), seed);
    return;
  }
  const Level& strength = kLevels[level - 1];
  engine.forget();
  Position position = perceive(engine, state, strength, seed);
  Budget glance = Budget::unlimited();
  const auto proof = strength.reads_fours
                         ? engine.prove(position, Arsenal::kFours, Engine::kGlanceNodes, glance)
                         : std::nullopt;
  if (proof) {
    move_ = proof->line.front();
    return;
  }
  SearchOptions options = strength.search;
  options.seed = seed;
  search_ = engine.search(position, options);
  move_ = search_->best().move();
  if (search_->move_count() == 1) search_.reset();
}

void ComputerMove::think_one_slice() {
  if (!search_) return;
  Budget budget = Budget::nodes(std::min(nodes_left_, kSliceNodes));
  search_->run(budget);
  nodes_left_ -= budget.spent();
  move_ = search_->best().move();
  if (nodes_left_ <= 0 || search_->is_finished()) search_.reset();
}

Move computer_move(Engine& engine, const State& state, int level, std::uint64_t seed) {
  ComputerMove thinking(engine, state, level, seed);
  while (!thinking.is_done()) thinking.think_one_slice();
  return thinking.move();
}

}  // namespace quadrille::omok
