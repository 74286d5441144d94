#include "omok/generate/drills.h"

#include <gtest/gtest.h>

#include <map>

#include "omok/coach/exercise.h"
#include "omok/coach/skills.h"
#include "plain_prover.h"
#include "positions.h"
#include "support/effort.h"

namespace quadrille::omok {
namespace {

constexpr int kAnyFours = 12;

// Names the skill that a position calls for, and lists its right moves.
class PlainTeacher {
 public:
  explicit PlainTeacher(const State& state) : state_(state), prover_(state) {}

  // The fewest moves of a win by threats, up to four.
  int shortest_win(Color color) {
    for (int moves = 1; moves <= (color == us_ ? 4 : 3); ++moves) {
      if (prover_.wins(color, moves, false)) return moves;
    }
    return 0;
  }

  std::vector<Point> winning(int moves, bool by_fours) {
    return moves_that([&](Point move) { return prover_.wins_by(us_, move, moves, by_fours); });
  }

  std::vector<Point> holding() {
    return moves_that([&](Point move) {
      return prover_.with(us_, move, [&] {
        return !prover_.wins(them_, kAnyFours, true) && !prover_.wins(them_, 3, false);
      });
    });
  }

  std::vector<Point> making_threes() {
    return moves_that([&](Point move) {
      return prover_.with(us_, move, [&] { return prover_.wins(us_, 2, true); });
    });
  }

  std::string_view attack_by(Point move) {
    const std::vector<Point> fives = prover_.with(us_, move, [&] { return prover_.fives(us_); });
    switch (shortest_win(us_)) {
      case 1: return "five";
      case 2:
        return fives.size() == 1           ? "foul-trap"
               : are_ends_of_a_four(fives) ? "open-four"
                                           : "double-four";
      case 3:
        if (moves_that([](Point) { return true; }).size() < empties_.size()) return "forbidden";
        return fives.empty() ? "double-three" : "four-three";
      default: return prover_.wins(us_, kAnyFours, true) ? "win-by-fours" : "win-by-threats";
    }
  }

  std::string_view defence() {
    switch (shortest_win(them_)) {
      case 1: return "block-four";
      case 2: return defence_to_a_three();
      case 3: return "block-fork";
      default: return prover_.wins(them_, kAnyFours, true) ? "stop-fours" : "open-three";
    }
  }

 private:
  std::vector<Point> moves_that(const auto& does) {
    std::vector<Point> moves = prover_.legal(us_, empties_);
    std::erase_if(moves, [&](Point move) { return !does(move); });
    return moves;
  }

  [[nodiscard]] bool are_ends_of_a_four(const std::vector<Point>& fives) const {
    return std::ranges::any_of(fives, [&](Point end) {
      return std::ranges::any_of(kDirections, [&](Direction direction) {
        return std::ranges::contains(fives, step(end, direction, 5));
      });
    });
  }

  std::string_view defence_to_a_three() {
    const auto blocks = moves_that([&](Point move) {
      return prover_.with(us_, move, [&] { return !prover_.wins(them_, 2, true); });
    });
    if (blocks != holding()) return "right-defence";
    const auto is_in_a_gap = [&](Point point) {
      const auto fives = prover_.with(them_, point, [&] { return prover_.fives(them_); });
      const auto is_beside = [&](Point five) {
        return std::abs(pos_of(five).col - pos_of(point).col) <= 1 &&
               std::abs(pos_of(five).row - pos_of(point).row) <= 1;
      };
      return are_ends_of_a_four(fives) && std::ranges::none_of(fives, is_beside);
    };
    return std::ranges::any_of(blocks, is_in_a_gap) ? "broken-three" : "block-three";
  }

  const State& state_;
  oracle::PlainProver prover_;
  Color us_ = state_.to_move;
  Color them_ = opponent(us_);
  std::vector<Point> empties_ = state_.board.points_with(Stone::kEmpty);
};

// Follows the first answer to the end, and checks the answers at each turn.
void expect_exact_drill(Engine& engine, std::string_view skill, State state) {
  using enum Exercise::Goal;
  SCOPED_TRACE(concat(skill, ' ', describe(state)));
  Exercise exercise =
      Exercise::pose(engine, parse_skill(skill).value(), engine.position(state)).value();
  const bool attacks = exercise.goal() == kSoonestWin || exercise.goal() == kWinByFours;
  const int moves = PlainTeacher(state).shortest_win(state.to_move);
  for (const Point answer : exercise.answers()) {
    EXPECT_EQ(attacks ? PlainTeacher(state).attack_by(answer) : PlainTeacher(state).defence(),
              skill);
  }
  for (int made = 0;; ++made) {
    PlainTeacher teacher(state);
    const std::vector<Point> right =
        exercise.goal() == kSoonestWin   ? teacher.winning(moves - made, false)
        : exercise.goal() == kWinByFours ? teacher.winning(kAnyFours, true)
        : exercise.goal() == kHold       ? teacher.holding()
                                         : teacher.making_threes();
    ASSERT_EQ(to_text(exercise.answers(), state.board.size()), to_text(right, state.board.size()));
    const Point wrong = state.board.points_with(Stone::kEmpty).front();
    EXPECT_EQ(exercise.judge(wrong).fault.has_value(), !std::ranges::contains(right, wrong));
    const Exercise::Judgement judged = exercise.judge(right.at(0));
    state = Game::apply(state, right[0]).value();
    if (judged.ruling == Ruling::kSolved) break;
    ASSERT_EQ(judged.ruling, Ruling::kRight);
    state = Game::apply(state, judged.line.at(0)).value();
    exercise.play(right[0], judged.line[0]);
  }
  EXPECT_EQ(state.winning_line.empty(), !attacks);
}

TEST(OmokDrills, NeedTheirSkillAndAcceptExactlyTheMovesThatDoTheTask) {
  Engine engine(2 * Engine::kMegabyte);
  for (const auto [skill, chapter] : skills()) {
    if (chapter == "openings") continue;
    for (std::size_t seed = 0; seed < testing::drills_of_each_skill() && !HasFailure(); ++seed) {
      Rng rng(seed);
      const auto [setup, stones] = make_drill(engine, parse_skill(skill).value(), rng);
      expect_exact_drill(engine, skill, play_stones(setup, stones).value());
    }
  }
}

TEST(OmokDrills, FromAGameAreThatPositionTurned) {
  Engine engine(2 * Engine::kMegabyte);
  Rng rng(1);
  const State own = state_of("17 freestyle", "i9a1j9a3k9");
  const auto [setup, stones] = drill_from(engine, Tactic::kBlockThree, own, rng).value();
  EXPECT_EQ(setup.stones[Color::kBlack].size(), 3);
  expect_exact_drill(engine, "block-three", play_stones(setup, stones).value());
  EXPECT_FALSE(drill_from(engine, Tactic::kFive, own, rng));
}

TEST(OmokDrills, TakeAFourThatOnlyDelaysForNoDefence) {
  Engine engine(2 * Engine::kMegabyte);
  const State state = state_of("15 freestyle black=h8,i8,j8,a1 white=b1,c1,d1 turn=white");
  Exercise exercise = Exercise::pose(engine, Tactic::kBlockThree, engine.position(state)).value();
  EXPECT_EQ(exercise.judge(point_in(state, "e1")).fault, Exercise::Fault::kLoses);
  EXPECT_EQ(to_text(exercise.answers(), state.board.size()),
            (std::vector<std::string>{"g8", "k8"}));
}

}  // namespace
}  // namespace quadrille::omok
