#pragma once

#include <vector>

#include "omok/solve/network/arithmetic.h"
#include "omok/solve/position.h"

namespace quadrille::omok::network {

// The network's judgement of one position as a search changes it. It is told of each stone, and
// catches up only when it is asked, since most stones are taken back unjudged.
class Evaluator {
 public:
  Evaluator(std::shared_ptr<const Tables> tables, const Position& start);

  void note_stone(Point point) { stones_.push_back(point); }
  void note_undo() {
    stones_.pop_back();
    if (frames_[depth_].stones > stones_.size()) drop_frame();
  }

  // `position` is the start with the noted stones.
  [[nodiscard]] Score score(const Position& position);
  void rate(const Position& position, Candidates& moves);

 private:
  struct Spot {
    std::array<LineKind, kDirections.size()> lines{};
    std::uint32_t vector = 0;  // Its index in `points_`. The first is all zeros.
  };
  struct OldSpot {
    Point point;
    Spot spot;
  };
  // A position that has been judged on the way to the present one.
  struct Frame {
    std::size_t stones = 0;
    std::size_t log_size = 0;  // Once it was caught up with.
    std::uint64_t key = 0;     // Of `hidden`, which depends on the side to move too.
    Hidden hidden{};
  };

  void catch_up(const Position& position);
  template <unsigned LineIndex>
  void look_along(const Position& position, Point stone);
  void set_line(Point point, unsigned line, LineKind kind);
  void make_room(std::size_t changes);
  void drop_frame();
  const Hidden& hidden_of(const Position& position);
  [[nodiscard]] Vector* blocks() { return &blocks_[depth_ * grid_.area()]; }

  std::shared_ptr<const Tables> tables_;
  Size grid_;  // Of blocks of three points by three.
  ByPoint<std::uint8_t> block_of_{};
  ByPoint<Spot> spots_{};
  std::vector<Point> stones_;
  std::vector<Frame> frames_{1};
  std::size_t depth_ = 0;
  std::vector<Vector> blocks_;  // Of each frame.

  // A change never overwrites a Vector: the one after entry n of the log has the index n + 1. So an
  // undo only puts the indices back.
  std::vector<Vector> points_;
  std::vector<OldSpot> log_;
  std::vector<Change> changes_;  // Beside the log.
  std::size_t log_size_ = 0;
  std::vector<std::int32_t> ratings_;
};

}  // namespace quadrille::omok::network
