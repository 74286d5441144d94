#include "fifteen/solve/shortcut.h"

#include <algorithm>
#include <ranges>
#include <vector>

namespace quadrille::fifteen {
namespace {

class WaySearch {
 public:
  WaySearch(const Board& from, const Board& to, Budget& budget)
      : size_(from.size()), budget_(budget), targets_(size_), gap_(size_.pos_of(from.gap())) {
    std::vector<Pos> target_of(to.cells());
    for (int cell = 0; cell < to.cells(); ++cell) target_of[to.at(cell)] = size_.pos_of(cell);
    for (int cell = 0; cell < from.cells(); ++cell) {
      targets_[cell] = target_of[from.at(cell)];
      if (cell != from.gap()) distance_ += steps_between(size_.pos_of(cell), targets_[cell]);
    }
    budget_.spend(from.cells() / 4);
  }

  std::optional<Path> run(int max_length) {
    for (int length = distance_; length <= max_length && !budget_.exhausted(); length += 2) {
      if (descend(gap_, gap_, length, distance_)) {
        std::ranges::reverse(path_);
        return path_;
      }
    }
    return std::nullopt;
  }

 private:
  // Appends the moves that succeed to the path, last first.
  bool descend(Pos gap, Pos previous_gap, int left, int distance) {
    if (left == 0) return true;
    if (!budget_.spend()) return false;
    for (const Direction direction : kDirections) {
      const Pos from = gap - step_of(direction);
      if (from == previous_gap || !size_.contains(from)) continue;
      const Pos target = targets_[from];
      const int after = distance - steps_between(from, target) + steps_between(gap, target);
      if (after >= left) continue;
      targets_[gap] = target;
      if (descend(from, gap, left - 1, after)) {
        path_.push_back(direction);
        return true;
      }
      targets_[from] = target;
    }
    return false;
  }

  Size size_;
  Budget& budget_;
  Grid<Pos> targets_;  // Where the tile on each cell has to go.
  Pos gap_;
  int distance_ = 0;
  Path path_;
};

}  // namespace

std::optional<Path> find_way(const Board& from, const Board& to, int max_length, Budget& budget) {
  return WaySearch(from, to, budget).run(max_length);
}

void Route::prepend(Direction move) {
  start_.slide(opposite(move));
  backward_.push_back(move);
}

void Route::replace_front(int count, std::span<const Direction> better) {
  backward_.resize(length() - count);
  backward_.insert(backward_.end(), better.rbegin(), better.rend());
}

void Route::tighten_front(int window, Budget& budget) {
  const int count = std::min(window, length());
  Board after = start_;
  for (int made = 1; made <= count; ++made) after.slide(backward_[length() - made]);
  if (const auto better = find_way(start_, after, count - 2, budget)) replace_front(count, *better);
}

Path tighten(Size size, Path solution, Budget& budget) {
  constexpr int kFirstWindow = 16;
  constexpr int kWidestWindow = 40;
  for (int window = kFirstWindow; window <= kWidestWindow && !budget.exhausted(); window += 6) {
    Route route(Board::goal(size));
    for (int count = 0; const Direction move : std::views::reverse(solution)) {
      route.prepend(move);
      ++count;
      // Windows that overlap by three quarters find nearly all that every window would.
      const bool is_due = count % (window / 4) == 0 || count == std::ssize(solution);
      if (is_due && !budget.exhausted()) route.tighten_front(window, budget);
    }
    solution = route.moves();
  }
  return solution;
}

}  // namespace quadrille::fifteen
