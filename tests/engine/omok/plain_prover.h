#pragma once

// Forced wins by trying every reply. Of the engine it uses only the rules.

#include <algorithm>
#include <set>
#include <vector>

#include "omok/rules/game.h"

namespace quadrille::omok::oracle {

class PlainProver {
 public:
  explicit PlainProver(const State& state) : board_(state.board), rule_(state.rule) {
    for (const Point first : board_.points()) {
      for (const Direction direction : kDirections) {
        if (board_[step(first, direction, 4)] != Stone::kWall)
          stretches_.emplace_back(first, direction);
      }
    }
  }

  // What `ask` says with a stone of `color` on `point`.
  auto with(Color color, Point point, const auto& ask) {
    board_.set(point, stone_of(color));
    auto answer = ask();
    board_.set(point, Stone::kEmpty);
    return answer;
  }

  [[nodiscard]] std::vector<Point> legal(Color color, std::vector<Point> points) const {
    std::erase_if(points,
                  [&](Point point) { return foul_at(board_, rule_, color, point).has_value(); });
    return points;
  }

  [[nodiscard]] std::vector<Point> fives(Color color) const {
    std::vector<Point> points = gaps_beside(color, 4);
    std::erase_if(points,
                  [&](Point point) { return winning_line(board_, rule_, color, point).empty(); });
    return points;
  }

  // Whether `color`, to move, makes five within `moves` of its own, each of them a threat.
  bool wins(Color color, int moves, bool by_fours) {
    if (!fives(color).empty()) return true;
    if (moves < 2) return false;
    std::vector<Point> tries = fives(opponent(color));
    if (tries.empty()) tries = gaps_beside(color, by_fours || moves == 2 ? 3 : 2);
    return std::ranges::any_of(legal(color, tries),
                               [&](Point move) { return wins_by(color, move, moves, by_fours); });
  }

  bool wins_by(Color color, Point move, int moves, bool by_fours) {
    if (!winning_line(board_, rule_, color, move).empty()) return true;
    return moves > 1 &&
           with(color, move, [&] { return has_no_defence(opponent(color), moves - 1, by_fours); });
  }

 private:
  bool has_no_defence(Color color, int moves, bool by_fours) {
    const Color attacker = opponent(color);
    if (!fives(color).empty()) return false;
    std::vector<Point> replies = fives(attacker);
    if (replies.empty()) {
      if (by_fours || moves < 2 || !wins(attacker, 2, true)) return false;
      replies = gaps_beside(attacker, 3);  // The likeliest first.
      replies.append_range(board_.points_with(Stone::kEmpty));
    }
    return std::ranges::all_of(legal(color, replies), [&](Point reply) {
      return with(color, reply, [&] {
        return wins(attacker, std::min(moves, 2), true) || wins(attacker, moves, by_fours);
      });
    });
  }

  // The empty points of every five in a line that hold at least `stones` of `color`, and no other.
  [[nodiscard]] std::vector<Point> gaps_beside(Color color, int stones) const {
    std::set<Point> gaps;
    for (const auto& [first, direction] : stretches_) {
      int own = 0;
      for (int n = 0; n < 5 && own >= 0; ++n) {
        const Stone stone = board_[step(first, direction, n)];
        if (stone != Stone::kEmpty) own = stone == stone_of(color) ? own + 1 : -1;
      }
      for (int n = 0; n < 5 && own >= stones; ++n) {
        if (board_.is_empty(step(first, direction, n))) gaps.insert(step(first, direction, n));
      }
    }
    return {gaps.begin(), gaps.end()};
  }

  Board board_;
  Rule rule_;
  std::vector<std::pair<Point, Direction>> stretches_;
};

}  // namespace quadrille::omok::oracle
