// `omok_levels LEVEL` plays a level against the one below it, on 17x17: each opening on standard
// input with both colors. It prints the upper level's points, a game a line. Below level 1 is a
// script that only extends its longest line and blocks fours.

#include "omok/coach/levels.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "core/rng.h"
#include "core/text.h"
#include "omok-native/network.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

int longest_run(const Board& board, Color color, Point point) {
  int longest = 0;
  for (const Direction direction : kDirections) {
    int length = 1;
    for (const int way : {-1, 1}) {
      for (int n = way; board[step(point, direction, n)] == stone_of(color); n += way) ++length;
    }
    longest = std::max(longest, length);
  }
  return longest;
}

Point scripted_move(const State& state, Rng& rng) {
  std::vector<Point> points = state.board.points_with(Stone::kEmpty);
  rng.shuffle(points);
  return std::ranges::max(points, {}, [&](Point point) {
    const int own = longest_run(state.board, state.to_move, point);
    const bool blocks = longest_run(state.board, opponent(state.to_move), point) >= kWinLength;
    return std::tuple(own >= kWinLength, blocks, own);
  });
}

double play_game(Engine& engine, State state, int level, Color upper, Rng& rng) {
  const std::uint64_t seed = rng.next();
  while (state.result == BoardResult::kOpen) {
    const int mover = state.to_move == upper ? level : level - 1;
    const Move move =
        mover == 0 ? scripted_move(state, rng) : computer_move(engine, state, mover, seed);
    state = Game::apply(std::move(state), move).value();
  }
  return win_chance(state.to_move == upper ? final_score(state) : -final_score(state));
}

void play_match(int level) {
  const Setup setup{.side = 17};
  Engine engine(2 * Engine::kMegabyte);
  engine.set_network(chosen_network());
  Rng rng(level);
  for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), stdin) != nullptr;) {
    const State opening =
        play_stones(setup, parse_points(line.data(), setup.size()).value()).value();
    for (const Color upper : kColors) {
      std::printf("%g\n", play_game(engine, opening, level, upper, rng));
      std::fflush(stdout);
    }
  }
}

}  // namespace
}  // namespace quadrille::omok

int main(int argc, char** argv) {
  const int level = argc == 2 ? quadrille::parse_int(argv[1]).value_or(0) : 0;
  if (level < 1 || level > quadrille::omok::kLevelCount) {
    std::fputs("usage: omok_levels LEVEL < OPENINGS\n", stderr);
    return 2;
  }
  quadrille::omok::play_match(level);
}
