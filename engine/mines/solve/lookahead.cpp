#include "mines/solve/lookahead.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "mines/solve/coin_toss.h"

namespace quadrille::mines {
namespace {

constexpr double kNearlySafest = 0.87;
constexpr double kWeightOfTraps = 0.9;
constexpr double kWorthOfDeadCell = 0.01;  // It loses to any cell that tells something.
constexpr double kTolerance = 1e-9;
constexpr int kCellsPerNode = 64;  // Copying about as many costs what a node of a diagram does.

// Whether the cell's number is known before it is opened: its unknown neighbors are none, or are
// exactly those of some numbers nearby. Opening it tells nothing.
bool is_dead(const Knowledge& knowledge, Index cell) {
  Window unexplained = window_of(knowledge.unknown_ring(cell));
  for (const Reach reach : kReaches) {
    if (unexplained == 0) break;
    const Index clue = knowledge.step(cell, reach);
    if (!knowledge.is_clue(clue)) continue;
    const Window cells = window_of(knowledge.unknown_ring(clue), reach) & ~kWindowCenter;
    if ((cells & ~unexplained) == 0) unexplained &= ~cells;
  }
  return unexplained == 0;
}

// The safest few moves of a position that are worth making.
class NextMoves {
 public:
  static constexpr int kCount = 6;

  [[nodiscard]] bool would_take(double safety) const { return safety > safeties_.back(); }
  [[nodiscard]] bool is_empty() const { return safeties_.front() == 0; }

  void add(double safety) {
    for (double& kept : safeties_) {
      if (safety > kept) std::swap(safety, kept);
    }
  }

  // 1 with plenty of safe cells, and less for each risk among the moves. One safe cell is much less
  // than plenty, since the next guess is seldom far behind it.
  [[nodiscard]] double outlook() const {
    double outlook = 1;
    double risk = 0;
    for (int move = 0; move < kCount; ++move) {
      if (safeties_[move] > 0) risk = 1 - safeties_[move];
      outlook *= 1 - (kWeights[move] * risk);
    }
    return outlook;
  }

 private:
  // How much of each move's risk comes off the chance to win, fitted to Expert self-play.
  static constexpr std::array<double, kCount> kWeights{0.85, 0.57, 0.2, 0.15, 0.11, 0.08};

  std::array<double, kCount> safeties_{};  // Falling; 0 where there is no further move.
};

}  // namespace

Lookahead::Lookahead(const Knowledge& root, Wide layouts, std::span<const double> chances,
                     Counter& counter, Budget& budget)
    : root_(root),
      layouts_(layouts),
      chances_(chances),
      counter_(counter),
      budget_(budget),
      next_(root),
      lost_anyway_(root.end_index()) {}

Index Lookahead::choose() {
  weigh_traps();
  const std::vector<Index> cells = free_guesses_.empty() ? candidates() : free_guesses_;
  Index best = cells.front();
  double best_score = 0;
  for (const Index cell : cells) {
    const double cell_score = score(cell, best_score);
    if (budget_.exhausted()) return best;
    if (cell_score > best_score + kTolerance) {
      best = cell;
      best_score = cell_score;
    }
  }
  return free_guesses_.empty() ? safer_substitute(best) : best;
}

// Of two layouts that no number can tell apart one is lost whatever is played, so dying on it now
// costs nothing. A cell that is a mine in such layouts alone is a free guess.
void Lookahead::weigh_traps() {
  for (const Trap& trap : find_traps(root_, chances_)) {
    if (!budget_.spend(root_.end_index() / kCellsPerNode)) return;
    next_ = root_;
    for (const Index cell : trap.mines) next_.mark_mine(cell);
    for (const Index cell : trap.walls) next_.mark_mine(cell);
    for (const Index cell : trap.gaps) next_.mark_safe(cell);
    if (counter_.count(next_, budget_) != Counted::kExactly) continue;

    const double lost = share(counter_.layouts(), layouts_);
    for (const Index cell : trap.walls) lost_anyway_[cell] += lost;
    for (const ShortList& side : {trap.mines, trap.gaps}) {
      for (const Index cell : side) {
        lost_anyway_[cell] += lost;
        if (lost > chances_[cell] * (1 - kTolerance)) free_guesses_.push_back(cell);
      }
    }
  }
}

// Safest first, so that the rest can be cut short.
std::vector<Index> Lookahead::candidates() const {
  std::vector<Index> cells = root_.unknown_cells();
  const auto is_alive = [&](Index cell) { return !is_dead(root_, cell); };
  if (std::ranges::any_of(cells, is_alive)) std::erase_if(cells, std::not_fn(is_alive));

  const auto promise = [&](Index cell) {
    return safety(cell) + std::min(lost_anyway_[cell], chances_[cell]);
  };
  const double bar =
      kNearlySafest * safety(std::ranges::max(cells, {}, [&](Index cell) { return safety(cell); }));
  std::erase_if(cells, [&](Index cell) { return promise(cell) < bar; });

  // Far from every number, cells differ only in how many neighbors they have.
  std::array<bool, 9> has_remote{};
  std::erase_if(cells, [&](Index cell) {
    const auto is_near_clue = [&](Reach reach) { return root_.is_clue(root_.step(cell, reach)); };
    if (lost_anyway_[cell] > 0 || std::ranges::any_of(kReaches, is_near_clue)) return false;
    return std::exchange(has_remote[root_.unknown_around(cell)], true);
  });

  std::ranges::sort(cells, {}, [&](Index cell) {
    return std::tuple(-promise(cell), root_.unknown_around(cell), cell);
  });
  return cells;
}

// The chance to survive this move, times the outlook after it. Gives up once `to_beat` is out of
// reach.
double Lookahead::score(Index cell, double to_beat) {
  const double lost = std::min({lost_anyway_[cell], chances_[cell], safety(cell)});
  const double bonus = 1 + (kWeightOfTraps * lost / safety(cell));
  double unseen = safety(cell);
  double total = 0;
  int numbers = 0;
  for (int extra = 0; extra <= root_.unknown_around(cell) && unseen > kTolerance; ++extra) {
    if ((total + unseen) * bonus <= to_beat) return 0;
    const Prospect prospect = prospect_of(cell, root_.mines_around(cell) + extra);
    total += prospect.chance * prospect.outlook;
    unseen -= prospect.chance;
    if (prospect.chance > 0) ++numbers;
  }
  return total * bonus * (numbers > 1 ? 1 : kWorthOfDeadCell);
}

Lookahead::Prospect Lookahead::prospect_of(Index cell, int number) {
  budget_.spend(root_.end_index() / kCellsPerNode);
  next_ = root_;
  next_.open(cell, number);
  if (counter_.count(next_, budget_) != Counted::kExactly) return {};
  const double chance = share(counter_.layouts(), layouts_);

  NextMoves moves;
  const auto consider = [&](Index move, double safety) {
    if (moves.would_take(safety) && !is_dead(next_, move)) moves.add(safety);
  };
  for (const Index safe : next_.proven_safe()) consider(safe, 1);
  if (!moves.would_take(1)) return {chance, 1};

  counter_.find_chances();
  const Frontier& frontier = counter_.frontier();
  for (int box = 0; box < std::ssize(frontier.boxes()); ++box) {
    for (const Index move : frontier.boxes()[box].cells)
      consider(move, 1 - counter_.box_chance(box));
  }
  const int interior = next_.unknown_count() - frontier.cell_count();
  for (int move = 0; move < std::min(interior, NextMoves::kCount); ++move)
    moves.add(1 - counter_.interior_chance());
  // With nothing left to learn, one of the layouts is picked by luck.
  return {chance, moves.is_empty() ? share(Wide{1}, counter_.layouts()) : moves.outlook()};
}

// If another cell is safe whenever this one is, and at other times too, it should go first.
Index Lookahead::safer_substitute(Index cell) {
  next_ = root_;
  next_.mark_safe(cell);
  if (counter_.count(next_, budget_) != Counted::kExactly) return cell;
  counter_.find_chances();
  counter_.mark_proven_by_count(next_);
  Index best = cell;
  for (const Index other : next_.proven_safe()) {
    if (safety(other) > safety(best) + kTolerance && !is_dead(root_, other)) best = other;
  }
  return best;
}

}  // namespace quadrille::mines
