#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "omok/coach/levels.h"
#include "omok/generate/puzzles.h"
#include "omok/positions.h"
#include "omok/solve/analyzer.h"

namespace quadrille::omok {
namespace {

Engine& engine() {
  static Engine shared(Engine::kMegabyte / 4);
  return shared;
}

// Tries every move of both sides, and knows nothing but the rules.
class BruteForce {
 public:
  explicit BruteForce(const State& state)
      : rule_(state.rule),
        board_(state.board),
        attacker_(state.to_move),
        points_(board_.points_with(Stone::kEmpty)) {}

  bool wins_within(int moves) {
    if (has_five(attacker_)) return true;
    if (moves == 1) return false;
    const auto [known, is_new] = known_.try_emplace({code_, moves}, false);
    if (is_new) known->second = any_move(attacker_, [&] { return !holds(moves - 1); });
    return known->second;
  }

 private:
  bool holds(int moves) {
    const Color defender = opponent(attacker_);
    return has_five(defender) || !any_move(defender, [] { return true; }) ||
           any_move(defender, [&] { return !wins_within(moves); });
  }

  [[nodiscard]] bool has_five(Color color) const {
    return std::ranges::any_of(points_, [&](Point point) {
      return board_.is_empty(point) && !winning_line(board_, rule_, color, point).empty();
    });
  }

  bool any_move(Color color, const std::function<bool()>& succeeds) {
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (!board_.is_empty(points_[i]) || foul_at(board_, rule_, color, points_[i])) continue;
      const std::uint64_t bit = std::uint64_t{1} << ((2 * i) + std::to_underlying(color));
      board_.set(points_[i], stone_of(color));
      code_ ^= bit;
      const bool success = succeeds();
      code_ ^= bit;
      board_.set(points_[i], Stone::kEmpty);
      if (success) return true;
    }
    return false;
  }

  Rule rule_;
  Board board_;
  Color attacker_;
  std::vector<Point> points_;  // At most 32.
  std::uint64_t code_ = 0;
  std::map<std::pair<std::uint64_t, int>, bool> known_;
};

void expect_line_wins(State state, const Proof& proof) {
  const BoardResult win =
      state.to_move == Color::kBlack ? BoardResult::kBlack : BoardResult::kWhite;
  for (const Point point : proof.line) state = Game::apply(state, point).value();
  EXPECT_EQ(state.result, win);
  EXPECT_FALSE(state.winning_line.empty());
  EXPECT_LE(std::ssize(proof.line), (2 * proof.moves) - 1);
}

void expect_same(const Position& a, const Position& b) {
  ASSERT_EQ(a.key(), b.key());
  ASSERT_EQ(a.tally(), b.tally());
  for (const Color color : kColors) {
    ASSERT_EQ(a.threats(color), b.threats(color));
    for (const Point point : a.board().points())
      ASSERT_EQ(a.cross(color, point), b.cross(color, point));
  }
}

TEST(OmokPosition, PlayAndUndoMatchAFreshPosition) {
  for (int seed = 0; seed < 24; ++seed) {
    Rng rng(seed);
    const int side = rng.pick(std::array{5, 9, 16, 17, 26});
    const State end = random_state(side, kRules[seed % kRules.size()], side * side / 2, rng);
    SCOPED_TRACE(describe(end));
    const Position start = engine().position(Board(square(side)), end.rule, Color::kBlack);
    Position position = start;
    for (const Point point : end.moves) position.play(point);
    expect_same(position, engine().position(end));
    for (std::size_t i = 0; i < end.moves.size(); ++i) position.undo();
    expect_same(position, start);
  }
}

TEST(OmokPosition, ItsTablesAgreeWithTheJudge) {
  int fouls = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Rng rng(seed);
    const State state = random_state(11, kRules[seed % kRules.size()], 30 + rng.below(40), rng);
    const Position position = engine().position(state);
    for (const Point point : state.board.points_with(Stone::kEmpty)) {
      for (const Color color : kColors) {
        const bool is_foul = foul_at(state.board, state.rule, color, point).has_value();
        fouls += is_foul ? 1 : 0;
        ASSERT_EQ(position.allows(color, point), !is_foul) << describe(state);
        ASSERT_EQ(has(position.threat_at(color, point), Threat::kFive),
                  !winning_line(state.board, state.rule, color, point).empty())
            << describe(state);
      }
    }
  }
  EXPECT_GT(fouls, 50);
}

// Takes stones away until neither side has a four, so that any win takes some finding.
State without_fours(State state) {
  for (const Color color : kColors) {
    for (const Point point : state.board.points()) {
      if (!state.board.is_empty(point)) continue;
      const std::vector<Point> five = winning_line(state.board, state.rule, color, point);
      if (!five.empty()) state.board.set(five[five[0] == point ? 1 : 0], Stone::kEmpty);
    }
  }
  return state;
}

TEST(OmokProver, AgreesWithBruteForceOnSmallBoards) {
  std::map<int, int> proofs;
  for (int seed = 0; seed < 900; ++seed) {
    Rng rng(seed);
    const int side = 6 + rng.below(3);
    const State state =
        without_fours(random_state(side, kRules[seed % kRules.size()], (side * side) - 14, rng));
    if (state.board.points_with(Stone::kEmpty).size() > 20) continue;
    SCOPED_TRACE(describe(state));
    Analyzer analyzer(engine(), engine().position(state), 1);
    analyzer.advance(Budget::nodes(2000));
    const std::optional<Proof>& proof = analyzer.proof();
    if (!proof || proof->moves > 3) {
      ASSERT_FALSE(BruteForce(state).wins_within(2));
    }
    if (!proof) continue;
    ++proofs[proof->moves];
    expect_line_wins(state, *proof);
    if (proof->moves <= 4) {
      ASSERT_TRUE(BruteForce(state).wins_within(proof->moves));
    }
  }
  EXPECT_GT(proofs[3], 30);
  EXPECT_GT(proofs[4], 5);
}

// The attacker takes the prover's word for its moves, but the defender tries every legal point.
bool beats_every_defence(const State& state, int moves, Position& position) {
  Budget budget = Budget::nodes(1'000'000);
  const auto proof = engine().prover().find_win(position, AttackingMoves::kThrees, moves, budget);
  if (!proof) return false;
  const State attacked = Game::apply(state, proof->line.front()).value();
  if (attacked.result != BoardResult::kOpen) return !attacked.winning_line.empty();

  position.play(proof->line.front());
  const bool beaten = std::ranges::all_of(Game::legal_moves(attacked), [&](const Move& defence) {
    const State defended = Game::apply(attacked, defence).value();
    if (defended.result != BoardResult::kOpen) return false;
    position.play(std::get<Point>(defence));
    const bool won = beats_every_defence(defended, proof->moves - 1, position);
    position.undo();
    return won;
  });
  position.undo();
  return beaten;
}

TEST(OmokProver, ItsWinsByThreatsBeatEveryDefence) {
  for (const Rule rule : kRules) {
    for (int seed = 0, checked = 0; checked < 4; ++seed) {
      Rng rng(seed);
      const State state = random_state(9, rule, 30 + rng.below(8), rng);
      Position position = engine().position(state);
      Budget budget = Budget::unlimited();
      if (engine().prover().find_win(position, AttackingMoves::kFours, 5, budget)) continue;
      const auto proof = engine().prover().find_win(position, AttackingMoves::kThrees, 5, budget);
      if (!proof) continue;
      ++checked;
      ASSERT_TRUE(beats_every_defence(state, proof->moves, position)) << describe(state);
    }
  }
}

TEST(OmokProver, WhiteWinsWhereBlacksOnlyBlockIsForbidden) {
  const auto proof_under = [](std::string_view rule) {
    const State state =
        state_of(concat("15 ", rule, " black=f8,g8,h6,h7,m13 white=j10,k11,l12 turn=white"));
    Position position = engine().position(state);
    Budget budget = Budget::unlimited();
    return engine().prover().find_win(position, AttackingMoves::kFours, 5, budget);
  };
  EXPECT_EQ(proof_under("renju").value().moves, 2);
  EXPECT_FALSE(proof_under("freestyle"));
}

TEST(OmokLevels, PlayWholeLegalGamesUnderEveryRule) {
  for (int seed = 0; seed < 36; ++seed) {
    Rng rng(seed);
    State state = Game::start(
        {.side = rng.pick(std::array{5, 7, 15, 26}),
         .rule = kRules[seed % kRules.size()],
         .opening = rng.below(3) == 0 ? omok::Procedure::kSwap2 : omok::Procedure::kFree});
    while (state.result == BoardResult::kOpen) {
      const auto next = Game::apply(state, computer_move(engine(), state, 1 + rng.below(5), seed));
      ASSERT_TRUE(next && !next->losing_foul) << describe(state);
      state = *next;
    }
  }
}

TEST(OmokLevels, OnlyTheLowOnesOverlookAnOpenThree) {
  const State state = state_of("17 freestyle", "h9a1i9q1j9");
  const auto blocks = [&](int level) {
    int count = 0;
    for (int seed = 0; seed < 40; ++seed) {
      const std::string move =
          Game::format_move(state, computer_move(engine(), state, level, seed));
      count += move == "g9" || move == "k9" ? 1 : 0;
    }
    return count;
  };
  EXPECT_GT(blocks(1), 0);
  EXPECT_LT(blocks(1), 25);
  EXPECT_EQ(blocks(5), 40);
}

TEST(OmokPuzzles, EachIsProvenInItsNumberOfMovesAndTheyRise) {
  const std::vector<Puzzle> all = puzzles();
  EXPECT_GE(all.size(), 200U);
  EXPECT_TRUE(std::ranges::is_sorted(all, {}, &Puzzle::moves));
  for (const Puzzle& puzzle : all) {
    const State state = Game::start(puzzle.setup);
    SCOPED_TRACE(describe(state));
    Position position = engine().position(state);
    Budget budget = Budget::nodes(1'000'000);
    const auto proof =
        engine().prover().find_win(position, puzzle.attacking_moves, puzzle.moves, budget);
    ASSERT_TRUE(proof);
    EXPECT_EQ(proof->moves, puzzle.moves);
    expect_line_wins(state, *proof);
  }
}

}  // namespace
}  // namespace quadrille::omok
