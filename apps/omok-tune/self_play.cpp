#include "omok-tune/self_play.h"

#include <algorithm>

#include "core/text.h"
#include "omok/generate/openings.h"
#include "omok/rules/notation.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok::tune {
namespace {

constexpr std::size_t kLongestGame = 90;
// The search mostly meets positions after poor moves, so the evaluation must learn those too.
constexpr int kExploreOneIn = 12;
constexpr int kExploredMoves = 10;

Point plausible_move(const Position& position, Point best, Rng& rng) {
  Candidates moves;
  list_moves(position, moves);
  std::erase_if(moves,
                [&](Candidate move) { return !position.allows(position.to_move(), move.point); });
  if (moves.size() <= kExploredMoves) return best;
  position.tables().evaluator.rate(position, moves);
  std::ranges::stable_sort(moves, std::greater{}, &Candidate::appeal);
  return moves[rng.below(kExploredMoves)].point;
}

}  // namespace

TrainingGame self_play(Engine& engine, const Setup& setup, std::int64_t nodes, Rng& rng) {
  engine.forget();
  const Balance balance{.stones = 2 + rng.below(7), .tolerance = kOdds, .nodes = nodes, .tries = 8};
  TrainingGame game{.setup = setup,
                    .opening = balanced_stones(engine, Game::start(setup), balance, rng)};
  State state = play_stones(setup, game.opening).value();
  Position position = engine.position(state);
  while (state.result == BoardResult::kOpen && game.turns.size() < kLongestGame) {
    Budget budget = Budget::nodes(nodes);
    const Variation line = engine.choose(position, {.uses_network = true}, budget);
    const bool explores = rng.below(kExploreOneIn) == 0;
    const Point move = explores ? plausible_move(position, line.move(), rng) : line.move();
    game.turns.push_back({.played = move, .best = line.move(), .score = line.score});
    if (is_win(line.score) && plies_to_end(line.score) < 10) break;
    state = Game::apply(std::move(state), move).value();
    position.play(move);
  }
  return game;
}

std::string to_text(const TrainingGame& game) {
  const Size size = game.setup.size();
  std::string text =
      concat(omok::to_text(game.setup), '\t', join(omok::to_text(game.opening, size), ""), '\t');
  for (const Turn& turn : game.turns) {
    text += concat(omok::to_text(turn.played, size), ':', omok::to_text(turn.best, size), ':',
                   turn.score, ' ');
  }
  return text;
}

Result<TrainingGame> parse_training_game(std::string_view line) {
  const auto malformed = [] {
    return fail("omok.bad_training_game", "this is not a line that `play` wrote");
  };
  const std::vector<std::string_view> fields = split(line, '\t');
  if (fields.size() < 2) return malformed();
  const auto setup = parse_setup(fields[0]);
  if (!setup) return pass_on(setup);
  const auto opening = parse_points(fields[1], setup->size());
  if (!opening) return pass_on(opening);

  TrainingGame game{.setup = *setup, .opening = *opening};
  std::vector<Point> stones = *opening;
  for (const std::string_view word : words(fields.size() > 2 ? fields[2] : "")) {
    const std::vector<std::string_view> parts = split(word, ':');
    if (parts.size() != 3) return malformed();
    const auto played = parse_point(parts[0], setup->size());
    const auto best = parse_point(parts[1], setup->size());
    const auto score = parse_int(parts[2]);
    if (!played || !best || !score) return malformed();
    game.turns.push_back({.played = *played, .best = *best, .score = *score});
    stones.push_back(*played);
  }
  if (const auto state = play_stones(*setup, stones); !state) return pass_on(state);
  return game;
}

}  // namespace quadrille::omok::tune
