#include "omok/generate/drills.h"

#include <algorithm>
#include <functional>

#include "core/reflection.h"
#include "omok/coach/exercise.h"
#include "omok/solve/tactics.h"

namespace quadrille::omok {
namespace {

constexpr int kDrillSide = 13;  // Its points are wide enough for a finger.
constexpr std::size_t kFewestDrillStones = 6;
constexpr std::size_t kMostDrillStones = 40;
constexpr std::size_t kMostAnswers = 8;
constexpr int kLongestRunOfFours = 6;

// Says whether a position is one to teach a Skill in. The cheap tests come first.
class Sieve {
 public:
  Sieve(Engine& engine, Tactic tactic, Position& position)
      : engine_(engine), wins_(engine), tactic_(tactic), position_(position) {}

  bool passes() {
    if (!has_the_threats() || !wins_.is_sure()) return false;
    std::optional<Exercise> exercise = Exercise::pose(engine_, tactic_, position_);
    if (!exercise) return false;
    const std::vector<Point> answers = exercise->answers();
    return !answers.empty() && answers.size() <= kMostAnswers && exercise->is_sure() &&
           has_the_answers(answers) && wins_.is_sure();
  }

 private:
  [[nodiscard]] bool we_have(Threat threat) const { return position_.has_threat(us_, threat); }
  [[nodiscard]] bool they_have(Threat threat) const {
    return position_.has_threat(opponent(us_), threat);
  }
  bool wins_in(int moves) {
    const auto proof = wins_.within(position_, moves);
    return proof && proof->moves == moves;
  }

  bool has_the_threats() {
    using enum Threat;
    if (tactic_ == Tactic::kFive) return we_have(kFive);
    if (we_have(kFive) || they_have(kFive) != (tactic_ == Tactic::kBlockFour)) return false;
    switch (tactic_) {
      case Tactic::kBlockFour: return true;
      case Tactic::kOpenFour:
      case Tactic::kDoubleFour: return we_have(kWinningFour);
      case Tactic::kOpenThree: return we_have(kThree) && !we_have(kFour | kDoubleThree);
      case Tactic::kFourThree: return we_have(kFourThree) && wins_in(Wins::kQuickWin);
      case Tactic::kDoubleThree: return we_have(kDoubleThree) && wins_in(Wins::kQuickWin);
      case Tactic::kWinByFours: return has_long_run();
      case Tactic::kWinByThreats: return !wins_.by_fours(position_) && wins_in(Wins::kQuickWin + 1);
      case Tactic::kForbidden: return is_tempted() && wins_in(Wins::kQuickWin);
      case Tactic::kFoulTrap: return they_have(kSuspect) && !we_have(kWinningFour) && wins_in(2);
      default:
        return !we_have(kFour) && faces_the_threat();  // A four of ours would only put it off.
    }
  }

  bool faces_the_threat() {
    using enum Threat;
    if (tactic_ != Tactic::kBlockFork && tactic_ != Tactic::kStopFours)
      return they_have(kWinningFour);
    if (they_have(kWinningFour)) return false;
    if (tactic_ == Tactic::kBlockFork) {
      // Likewise, a three of ours would put off a double three.
      return they_have(kFourThree) || (they_have(kDoubleThree) && !we_have(kThree));
    }
    position_.pass();
    const bool is_threatened = has_long_run();
    position_.undo();
    return is_threatened;
  }

  // Whether the side to move wins by fours, and not by a mere fork.
  bool has_long_run() {
    const std::optional<Proof> fours = wins_.by_fours(position_);
    return fours && fours->moves <= kLongestRunOfFours && !wins_.within(position_, Wins::kQuickWin);
  }

  // Whether Black has a fork that is forbidden.
  [[nodiscard]] bool is_tempted() const {
    Candidates forks;
    position_.collect_threats(us_, Threat::kSuspect, forks);
    return std::ranges::any_of(forks,
                               [&](Candidate fork) { return !position_.allows(us_, fork.point); });
  }

  bool has_the_answers(const std::vector<Point>& answers) {
    const auto all_make = [&](Shape least, std::size_t lines) {
      return std::ranges::all_of(answers, [&](Point move) {
        return lines_through(position_, us_, move, least).size() == lines;
      });
    };
    switch (tactic_) {
      case Tactic::kOpenFour:
        return std::ranges::all_of(
            answers, [&](Point move) { return makes_open_four(position_, us_, move); });
      case Tactic::kDoubleFour: return all_make(Shape::kOpenFour, 0) && all_make(Shape::kFour, 2);
      case Tactic::kFourThree: return all_make(Shape::kFour, 1) && all_make(Shape::kOpenThree, 2);
      case Tactic::kDoubleThree: return all_make(Shape::kFour, 0) && all_make(Shape::kOpenThree, 2);
      case Tactic::kBlockFork: return wins_.threatened(position_).value().moves == Wins::kQuickWin;
      case Tactic::kBlockThree:
      case Tactic::kBrokenThree:
      case Tactic::kRightDefence: return answers_one_three(answers);
      default: return true;
    }
  }

  // Every block of a plain three holds. Where only some do, choosing is the Skill.
  bool answers_one_three(const std::vector<Point>& answers) {
    std::vector<Warning> threes = warnings(position_);
    std::erase_if(threes, [&](const Warning& each) {
      return each.color == us_ || each.kind != Warning::Kind::kThree;
    });
    Candidates blocks;
    if (threes.size() != 1 || !list_defences(position_, blocks, true)) return false;
    const auto stops_it = [&](Candidate block) {
      position_.play(block.point);
      const bool is_stopped = !they_have(Threat::kWinningFour);
      position_.undo();
      return is_stopped;
    };
    if (std::ssize(answers) < std::ranges::count_if(blocks, stops_it))
      return tactic_ == Tactic::kRightDefence;
    return hint_for(engine_, position_, answers.front(), std::nullopt).reason.tactic == tactic_;
  }

  Engine& engine_;
  Wins wins_;
  Tactic tactic_;
  Position& position_;
  Color us_ = position_.to_move();
};

// One of the few most natural moves. Now and then it overlooks a threat.
std::optional<Point> careless_move(const Position& position, Rng& rng) {
  const Color us = position.to_move();
  if (position.has_threat(us, Threat::kFive | Threat::kWinningFour)) return std::nullopt;
  const bool overlooks = rng.below(6) == 0;
  Candidates moves;
  overlooks ? position.collect_nearby(moves) : list_moves(position, moves);
  std::erase_if(moves, [&](Candidate move) { return !position.allows(us, move.point); });
  if (moves.empty()) return std::nullopt;
  position.tables().evaluator.rate(position, moves);
  const int choices = std::min<int>(overlooks ? 16 : 6, std::ssize(moves));
  const auto chosen = moves.begin() + rng.below(choices);
  std::ranges::nth_element(moves, chosen, std::greater{},
                           [](Candidate move) { return std::pair(move.appeal, move.point); });
  return chosen->point;
}

}  // namespace

DrillStart make_drill(Engine& engine, Tactic tactic, Rng& rng) {
  const bool is_renju = tactic == Tactic::kForbidden || tactic == Tactic::kFoulTrap;
  const Setup setup{.side = kDrillSide, .rule = is_renju ? Rule::kRenju : Rule::kFreestyle};
  engine.prover().clear();
  Position position = engine.position(Game::start(setup));
  std::vector<Point> stones;
  while (true) {
    std::optional<Point> move =
        stones.empty() ? position.board().center() : careless_move(position, rng);
    if (!move || stones.size() == kMostDrillStones) {
      for (; !stones.empty(); stones.pop_back()) position.undo();
      continue;
    }
    position.play(*move);
    stones.push_back(*move);
    if (stones.size() >= kFewestDrillStones && Sieve(engine, tactic, position).passes()) {
      return {setup, stones};
    }
  }
}

std::optional<DrillStart> drill_from(Engine& engine, Tactic tactic, const State& state, Rng& rng) {
  if (state.result != BoardResult::kOpen) return std::nullopt;
  engine.prover().clear();
  std::optional<Exercise> exercise = Exercise::pose(engine, tactic, engine.position(state));
  if (!exercise || exercise->answers().empty() || !exercise->is_sure()) return std::nullopt;

  const Reflection mirror(state.board.size(), rng);
  Setup setup{.side = state.board.size().width, .rule = state.rule, .turn = state.to_move};
  for (const Color color : kColors) {
    for (const Point stone : state.board.points_with(stone_of(color))) {
      setup.stones[color].push_back(point_at(mirror(pos_of(stone))));
    }
  }
  return DrillStart{setup, {}};
}

}  // namespace quadrille::omok
