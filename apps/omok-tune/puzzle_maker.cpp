#include "omok-tune/puzzle_maker.h"

#include <algorithm>
#include <map>

#include "core/rng.h"
#include "core/text.h"
#include "omok/coach/levels.h"
#include "omok/coach/warnings.h"
#include "omok/notation.h"

namespace quadrille::omok::tune {
namespace {

constexpr int kPlayerLevel = 4;  // Strong enough for natural shapes, weak enough to leave wins.
constexpr std::size_t kFewestStones = 10;
constexpr std::size_t kMostStones = 36;
// Well inside what the judge of a solver's move may spend.
constexpr std::int64_t kProofNodes = 20'000;

struct Find {
  int moves;
  Arsenal arsenal;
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
      engine.prover().find_win(position, Arsenal::kThrees, Engine::kLongestWin, budget);
  if (!proof) return std::nullopt;
  // An open three of one's own leaves nothing to find.
  if (proof->moves == 2 && std::ranges::any_of(state.board.points(), [&](Point point) {
        return !lines_through(position, state.to_move, point, Shape::kOpenFour).empty();
      })) {
    return std::nullopt;
  }
  Budget ample = Budget::nodes(kProofNodes);
  const bool by_fours =
      engine.prover().find_win(position, Arsenal::kFours, proof->moves, ample).has_value();
  return Find{.moves = proof->moves,
              .arsenal = by_fours ? Arsenal::kFours : Arsenal::kThrees,
              .effort = budget.spent(),
              .game = join(omok::to_text(state.moves, state.board.size()), "")};
}

std::optional<Find> puzzle_from_a_game(Engine& engine, const Quota& wanted, Rng& rng) {
  const std::uint64_t seed = rng.next();
  State state = Game::start({});
  while (state.outcome == Outcome::kOpen && state.moves.size() <= kMostStones) {
    if (auto find = puzzle_at(engine, state); find && wanted.contains(find->moves)) return find;
    const Move move = computer_move(engine, state, kPlayerLevel - rng.below(2), seed);
    state = Game::apply(std::move(state), move).value();
  }
  return std::nullopt;
}

}  // namespace

std::string make_puzzles(std::uint64_t seed) {
  Quota wanted{{2, 10}, {3, 40}, {4, 45}, {5, 45}, {6, 40}, {7, 30}, {8, 20}, {9, 10}};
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
    text += concat('{', find.moves, find.arsenal == Arsenal::kFours ? ", kFours" : ", kThrees",
                   ", \"", find.game, "\"},\n");
  }
  return text;
}

}  // namespace quadrille::omok::tune
