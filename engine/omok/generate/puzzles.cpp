#include "omok/generate/puzzles.h"

#include <string_view>

#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

struct Entry {
  int moves;
  AttackingMoves attacking_moves;
  std::string_view game;  // Freestyle on 15x15, up to the puzzle.
};

using enum AttackingMoves;
constexpr auto kEntries = std::to_array<Entry>({
#include "omok/generate/puzzles.inc"
});

constexpr std::int64_t kProofNodes = 200'000;
constexpr std::int64_t kSearchNodes = 150'000;

}  // namespace

std::vector<Puzzle> puzzles() {
  std::vector<Puzzle> all;
  for (const Entry& entry : kEntries) {
    Setup setup;
    const std::vector<Point> stones = parse_points(entry.game, setup.size()).value();
    for (std::size_t i = 0; i < stones.size(); ++i)
      setup.stones[kColors[i % 2]].push_back(stones[i]);
    all.push_back({.setup = setup, .moves = entry.moves, .attacking_moves = entry.attacking_moves});
  }
  return all;
}

PuzzleReply reply_in_puzzle(Engine& engine, const State& state) {
  using enum PuzzleReply::Kind;
  if (state.result != BoardResult::kOpen)
    return {.kind = state.winning_line.empty() ? kFails : kSolved};

  engine.forget();
  Position position = engine.position(state);
  for (const AttackingMoves attacking_moves : {kThrees, kFours}) {
    Budget budget = Budget::nodes(kProofNodes);
    if (const auto proof =
            engine.prover().find_loss(position, attacking_moves, Engine::kLongestWin, budget)) {
      return {.kind = kWins, .reply = proof->line.front(), .moves_left = proof->moves};
    }
  }

  // A quiet move may win as well, which only the full search can see.
  Budget budget = Budget::nodes(kSearchNodes);
  Search search = engine.search(position);
  search.run(budget);
  const Variation& best = search.best();
  if (!is_loss(best.score)) return {.kind = kFails, .reply = best.move()};
  return {.kind = kWins, .reply = best.move(), .moves_left = -*moves_to_win(best.score)};
}

}  // namespace quadrille::omok
