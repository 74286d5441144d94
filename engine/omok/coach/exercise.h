#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/skill.h"
#include "omok/coach/hint.h"
#include "omok/coach/wins.h"

namespace quadrille::omok {

// What is to be done in a drill, and the judge of it. A move is judged by what it achieves, so
// every way to do the task is right.
class Exercise {
 public:
  enum class Goal : std::uint8_t {
    kSoonestWin,  // By threes and fours, in as few moves as there can be.
    kWinByFours,  // In any number of them.
    kHold,        // Leave the opponent no evident win.
    kThree,       // Make an open three.
  };
  enum class Fault : std::uint8_t {
    kLoses,     // The opponent has an evident win.
    kNoThreat,  // The opponent need not answer.
    kNotAFour,
    kNoThree,
    kStopped,  // It threatens, but does not win, or not soon enough.
  };
  struct Judgement {
    Ruling ruling = Ruling::kWrong;
    std::optional<Fault> fault;
    // After a right move, the longest defence and the rest. After a wrong one, the opponent's win.
    std::vector<Point> line;
  };

  // None if the task of that Skill cannot be done here.
  [[nodiscard]] static std::optional<Exercise> pose(Engine& engine, Tactic tactic, Position start);

  [[nodiscard]] Goal goal() const { return goal_; }
  [[nodiscard]] int moves() const { return moves_; }  // Of the shortest win, with the five.
  [[nodiscard]] bool is_sure() const { return wins_.is_sure(); }
  [[nodiscard]] const Position& position() const { return position_; }

  // Goes on from a move and its reply.
  void play(Point move, Point reply);
  [[nodiscard]] std::vector<Point> answers();
  [[nodiscard]] Judgement judge(Point move);
  // Explains the one of `answers` that shows the Skill best.
  [[nodiscard]] Hint worked_answer(const std::vector<Point>& answers);

 private:
  Exercise(Engine& engine, Tactic tactic, Position start);

  [[nodiscard]] bool is_right(Point move);
  [[nodiscard]] std::optional<Proof> win_with(Point move);
  [[nodiscard]] std::optional<Proof> loss_after(Point move);

  Engine* engine_;
  Wins wins_;
  Tactic tactic_;
  Position position_;
  Goal goal_;
  int moves_ = 0;
};

}  // namespace quadrille::omok
