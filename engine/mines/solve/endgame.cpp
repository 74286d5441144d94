#include "mines/solve/endgame.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace quadrille::mines {
namespace {

// One bit for each cell of the endgame. A layout is the set of its mines.
using Cells = std::uint64_t;

constexpr int kLayoutsPerNode = 8;  // Handling about as many costs what a node of a diagram does.

constexpr Cells only(int cell) { return Cells{1} << cell; }

// Summed over a set of layouts, this names the set in any order.
constexpr std::uint64_t scramble(Cells layout) {
  constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
  for (int round = 0; round < 2; ++round) layout = (layout ^ (layout >> 32U)) * kOdd;
  return layout ^ (layout >> 29U);
}

Cells cells_around(const Knowledge& knowledge, Index center, std::span<const Index> cells) {
  Cells around = 0;
  knowledge.for_each_unknown(center, [&](Index neighbor) {
    const auto found = std::ranges::find(cells, neighbor);
    if (found != cells.end()) around |= only(static_cast<int>(found - cells.begin()));
  });
  return around;
}

// Lists the layouts by deciding one cell after another.
class Lister {
 public:
  Lister(const Knowledge& knowledge, std::span<const Index> cells, Budget& budget)
      : rules_(cells.size()), budget_(budget) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      for (int direction = 0; direction < 8; ++direction) {
        const Index clue = knowledge.neighbor(cells[cell], direction);
        if (!knowledge.is_clue(clue)) continue;
        rules_[cell].push_back({cells_around(knowledge, clue, cells), knowledge.need(clue)});
      }
    }
  }

  std::vector<Cells> list(int mines) && {
    extend(0, 0, mines);
    return std::move(layouts_);
  }

 private:
  struct Rule {
    Cells cells;
    int need;
  };

  void extend(Cells layout, int cell, int mines_left) {
    const int cells_left = static_cast<int>(rules_.size()) - cell;
    if (mines_left < 0 || mines_left > cells_left) return;
    if (cells_left == 0) {
      layouts_.push_back(layout);
      return;
    }
    if (!rules_[cell].empty() && !budget_.spend()) return;
    if (fits(layout, cell)) extend(layout, cell + 1, mines_left);
    if (fits(layout | only(cell), cell)) extend(layout | only(cell), cell + 1, mines_left - 1);
  }

  [[nodiscard]] bool fits(Cells layout, int last_decided) const {
    return std::ranges::all_of(rules_[last_decided], [&](const Rule& rule) {
      const int missing = rule.need - std::popcount(layout & rule.cells);
      return missing >= 0 && missing <= std::popcount(rule.cells >> last_decided >> 1U);
    });
  }

  std::vector<std::vector<Rule>> rules_;  // The numbers beside each cell.
  std::vector<Cells> layouts_;
  Budget& budget_;
};

// A click splits the layouts that survive it by the number that they show, so the layouts won by
// perfect play are a maximum over clicks of a sum over numbers. Each search takes a `bar`: a result
// above it is exact, and one at or below it is only an upper bound.
class Search {
 public:
  struct Best {
    int wins = 0;
    int cell = 0;
  };

  Search(const Knowledge& knowledge, std::span<const Index> cells, Budget& budget)
      : budget_(budget) {
    for (const Index cell : cells) neighbors_.push_back(cells_around(knowledge, cell, cells));
  }

  Best best_guess(std::span<const Cells> layouts, Cells opened, int bar) {
    std::array<Best, kMostEndgameCells> storage;
    const std::span<Best> guesses = guesses_by_safety(layouts, storage);
    Best best{.wins = std::max(bar, 1), .cell = guesses.front().cell};  // Luck alone wins one.
    for (const auto [survivors, cell] : guesses) {
      if (survivors <= best.wins) break;
      if (!tells_apart(cell, layouts)) continue;  // Such a risk can always wait.
      const int wins = wins_after(cell, layouts, opened, best.wins);
      if (wins > best.wins) best = {wins, cell};
    }
    return best;
  }

 private:
  struct Known {
    int wins;
    bool exact;
  };

  [[nodiscard]] int number_at(int cell, Cells layout) const {
    return std::popcount(layout & neighbors_[cell]);
  }

  // Whether the cell can show more than one number.
  [[nodiscard]] bool tells_apart(int cell, std::span<const Cells> layouts) const {
    int shown = -1;
    for (const Cells layout : layouts) {
      if ((layout & only(cell)) != 0) continue;
      const int number = number_at(cell, layout);
      if (shown >= 0 && number != shown) return true;
      shown = number;
    }
    return false;
  }

  // The cells that may or may not be mines, each with the layouts that survive it, safest first.
  static std::span<Best> guesses_by_safety(std::span<const Cells> layouts,
                                           std::span<Best> storage) {
    Cells in_doubt = 0;
    for (const Cells layout : layouts) in_doubt |= layout ^ layouts.front();
    std::array<int, kMostEndgameCells> deaths{};
    for (const Cells layout : layouts) {
      for_each_bit(layout & in_doubt, [&](int cell) { ++deaths[cell]; });
    }
    std::size_t count = 0;
    for_each_bit(in_doubt, [&](int cell) {
      storage[count++] = {static_cast<int>(layouts.size()) - deaths[cell], cell};
    });
    std::ranges::sort(storage.first(count), [](Best left, Best right) {
      return left.wins != right.wins ? left.wins > right.wins : left.cell < right.cell;
    });
    return storage.first(count);
  }

  int wins_after(int cell, std::span<const Cells> layouts, Cells opened, int bar) {
    std::array<int, 10> starts{};  // Of the group for each number, after a counting sort.
    for (const Cells layout : layouts) {
      if ((layout & only(cell)) == 0) ++starts[number_at(cell, layout)];
    }
    for (int number = 1; number < 10; ++number) starts[number] += starts[number - 1];
    std::vector<Cells>& sorted = scratch_[std::popcount(opened)];
    sorted.resize(starts.back());
    for (const Cells layout : layouts) {
      if ((layout & only(cell)) == 0) sorted[--starts[number_at(cell, layout)]] = layout;
    }

    int at_most = starts.back();
    for (int number = 0; number <= 8 && at_most > bar; ++number) {
      const int size = starts[number + 1] - starts[number];
      if (size < 2) continue;
      at_most -= size;
      const auto group = std::span(sorted).subspan(starts[number], size);
      at_most += wins(group, opened | only(cell), bar - at_most);
    }
    return at_most;
  }

  int wins(std::span<const Cells> layouts, Cells opened, int bar) {
    if (!budget_.spend(1 + (std::ssize(layouts) / kLayoutsPerNode))) return 0;
    Cells mined = 0;
    std::uint64_t key = 0;
    for (const Cells layout : layouts) {
      mined |= layout;
      key += scramble(layout);
    }
    const Cells all = ~Cells{0} >> (64 - neighbors_.size());
    for (Cells safe = all & ~mined & ~opened; safe != 0; safe &= safe - 1) {
      const int cell = std::countr_zero(safe);
      if (tells_apart(cell, layouts)) return wins_after(cell, layouts, opened, bar);
      opened |= only(cell);
    }
    if (layouts.size() == 2) return 1;

    if (const auto known = known_.find(key); known != known_.end()) {
      if (known->second.exact || known->second.wins <= bar) return known->second.wins;
    }
    const int result = best_guess(layouts, opened, bar).wins;
    known_[key] = {.wins = result, .exact = result > bar};
    return result;
  }

  std::vector<Cells> neighbors_;
  std::array<std::vector<Cells>, kMostEndgameCells + 1> scratch_;  // One for each depth.
  std::unordered_map<std::uint64_t, Known> known_;
  Budget& budget_;
};

}  // namespace

std::optional<EndgameMove> solve_endgame(const Knowledge& knowledge, std::span<const Index> cells,
                                         int mines, Budget& budget) {
  const std::vector<Cells> layouts = Lister(knowledge, cells, budget).list(mines);
  if (budget.exhausted()) return std::nullopt;
  const Search::Best best = Search(knowledge, cells, budget).best_guess(layouts, 0, 0);
  if (budget.exhausted()) return std::nullopt;
  return EndgameMove{cells[best.cell], best.wins, static_cast<int>(layouts.size())};
}

}  // namespace quadrille::mines
