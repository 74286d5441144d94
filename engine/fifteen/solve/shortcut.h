#pragma once

#include <optional>
#include <span>
#include <utility>

#include "core/budget.h"
#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

// A shortest way from one position to another on a board of any size, by IDA* on the Manhattan
// distance. Empty if it has more than `max_length` moves, or if the budget ends first.
[[nodiscard]] std::optional<Path> find_way(const Board& from, const Board& to, int max_length,
                                           Budget& budget);

// A way to a fixed end that grows backward, a move at a time, and is shortened at its front.
class Route {
 public:
  explicit Route(Board end) : start_(std::move(end)) {}

  [[nodiscard]] const Board& start() const { return start_; }
  [[nodiscard]] int length() const { return static_cast<int>(backward_.size()); }
  [[nodiscard]] Direction first_move() const { return backward_.back(); }
  [[nodiscard]] Path moves() const { return {backward_.rbegin(), backward_.rend()}; }

  void prepend(Direction move);
  // Puts `better` in the place of the first `count` moves. It must lead to the same position.
  void replace_front(int count, std::span<const Direction> better);
  // Looks for a shorter way through the first `window` moves.
  void tighten_front(int window, Budget& budget);

 private:
  Board start_;
  Path backward_;
};

// Takes the detours out of a solution, in ever wider windows, for as long as the budget lasts.
[[nodiscard]] Path tighten(Size size, Path solution, Budget& budget);

}  // namespace quadrille::fifteen
