#include "omok-tune/puzzle_maker.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "omok/coach/levels.h"
#include "omok/generate/puzzles.h"
#include "omok/rules/notation.h"

namespace quadrille::omok::tune {
namespace {

constexpr int kPlayerLevel = 4;  // Strong enough for natural shapes, weak enough to leave wins.
constexpr std::size_t kFewestStones = 10;
constexpr std::size_t kMostStones = 36;
// Well inside what the judge of a solver's move may spend.
constexpr std::int64_t kProofNodes = 20'000;

struct Find {
  int moves;
  AttackingMoves attacking_moves;
  std::int64_t effort;  // The nodes that the proof took.
  std::string game;
};

// How many are still wanted of each length.
using Quota = std::map<int, int>;

std::optional<Find> puzzle_at(Engine& engine, const State& state) {
  Position position = engine.position(state);
  const auto has_four = [&](Color color) { return position.has_threat(color, Threat::kFive); };
  if (state.moves.size() < kFewestStones || std::ranges::any_of(kColors, has_four))
    return std::nullopt;

  engine.forget();
  Budget budget = Budget::nodes(kProofNodes);
  const auto proof =
      engine.prover().find_win(position, AttackingMoves::kThrees, Engine::kLongestWin, budget);
  if (!proof || budget.exhausted()) return std::nullopt;  // A shorter win may be left unseen.
  Budget ample = Budget::nodes(kProofNodes);
  const bool by_fours =
      engine.prover().find_win(position, AttackingMoves::kFours, proof->moves, ample).has_value();
  return Find{.moves = proof->moves,
              .attacking_moves = by_fours ? AttackingMoves::kFours : AttackingMoves::kThrees,
              .effort = budget.spent(),
              .game = join(omok::to_text(state.moves, state.board.size()), "")};
}

// If even a move in a corner keeps the win, there is nothing to solve.
bool is_urgent(Engine& engine, const State& state) {
  const State wasted = Game::apply(state, state.board.points_with(Stone::kEmpty).front()).value();
  return reply_in_puzzle(engine, wasted).kind == PuzzleReply::Kind::kFails;
}

std::optional<Find> puzzle_from_a_game(Engine& engine, const Quota& wanted, Rng& rng) {
  const std::uint64_t seed = rng.next();
  State state = Game::start({});
  while (state.result == BoardResult::kOpen && state.moves.size() <= kMostStones) {
    if (auto find = puzzle_at(engine, state); find && wanted.contains(find->moves)) {
      return is_urgent(engine, state) ? find : std::nullopt;
    }
    const Move move = computer_move(engine, state, kPlayerLevel - rng.below(2), seed);
    state = Game::apply(std::move(state), move).value();
  }
  return std::nullopt;
}

}  // namespace

std::string game_won_in(int moves, Engine& engine, Rng& rng) {
  for (;;) {
    if (const auto find = puzzle_from_a_game(engine, {{moves, 1}}, rng)) return find->game;
  }
}

std::string make_puzzles(std::uint64_t seed) {
  Quota wanted{{3, 50}, {4, 55}, {5, 50}, {6, 35}, {7, 15}, {8, 5}};
  Engine engine(Engine::kMegabyte);
  Rng rng(seed);
  std::vector<Find> finds;
  while (!wanted.empty()) {
    const std::optional<Find> find = puzzle_from_a_game(engine, wanted, rng);
    if (!find || std::ranges::contains(finds, find->game, &Find::game)) continue;
    finds.push_back(*find);
    if (--wanted[find->moves] == 0) wanted.erase(find->moves);
  }

  std::ranges::stable_sort(finds, {},
                           [](const Find& find) { return std::pair(find.moves, find.effort); });
  std::string text = "// Written by `quadrille-omok-tune puzzles`.\n";
  for (const Find& find : finds) {
    text += concat('{', find.moves,
                   find.attacking_moves == AttackingMoves::kFours ? ", kFours" : ", kThrees",
                   ", \"", find.game, "\"},\n");
  }
  return text;
}

}  // namespace quadrille::omok::tune
