#pragma once

// Slow, plain answers that share no logic with the engine.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "mines/rules/board.h"

namespace quadrille::mines::oracle {

using Cells = std::set<Pos>;

inline bool touch(Pos first, Pos second) {
  return std::max(std::abs(first.col - second.col), std::abs(first.row - second.row)) == 1;
}

inline int count_around(const Cells& mines, Pos cell) {
  return static_cast<int>(
      std::ranges::count_if(mines, [&](Pos mine) { return touch(mine, cell); }));
}

// So many of these cells are mines.
struct Rule {
  Cells cells;
  int mines = 0;
};

// Calls `visit` with the mines of each way to keep all the rules.
inline void for_each_solution(const std::vector<Rule>& rules,
                              const std::function<void(const Cells&)>& visit) {
  std::vector<Pos> order;
  std::map<Pos, std::vector<std::size_t>> rules_at;
  std::vector<int> missing;
  std::vector<int> room;
  for (const Rule& rule : rules) {
    for (const Pos cell : rule.cells) {
      if (!rules_at.contains(cell)) order.push_back(cell);
      rules_at[cell].push_back(missing.size());
    }
    if (rule.cells.empty() && rule.mines != 0) return;
    missing.push_back(rule.mines);
    room.push_back(static_cast<int>(rule.cells.size()));
  }
  Cells mines;
  const std::function<void(std::size_t)> extend = [&](std::size_t next) {
    if (next == order.size()) return visit(mines);
    const auto& touched = rules_at[order[next]];
    for (const std::size_t rule : touched) --room[rule];
    const auto holds = [&](std::size_t rule) {
      return missing[rule] >= 0 && missing[rule] <= room[rule];
    };
    if (std::ranges::all_of(touched, holds)) extend(next + 1);
    mines.insert(order[next]);
    for (const std::size_t rule : touched) --missing[rule];
    if (std::ranges::all_of(touched, holds)) extend(next + 1);
    mines.erase(order[next]);
    for (const std::size_t rule : touched) ++missing[rule], ++room[rule];
  };
  extend(0);
}

inline Cells covered_cells(const Position& position) {
  Cells covered;
  for_each_cell(position.size(), [&](Pos cell) {
    if (!position.is_open(cell)) covered.insert(cell);
  });
  return covered;
}

inline Rule rule_at(Pos number, int mines, const Cells& undecided) {
  Rule rule{.mines = mines};
  for (const Pos cell : undecided) {
    if (touch(cell, number)) rule.cells.insert(cell);
  }
  return rule;
}

inline std::vector<Cells> all_layouts(const Position& position) {
  const Cells covered = covered_cells(position);
  std::vector<Rule> rules;
  for_each_cell(position.size(), [&](Pos cell) {
    if (position.is_open(cell)) rules.push_back(rule_at(cell, position.number(cell), covered));
  });
  rules.push_back({covered, position.mines});
  std::vector<Cells> layouts;
  for_each_solution(rules, [&](const Cells& mines) { layouts.push_back(mines); });
  return layouts;
}

// Plays every order of clicks against every layout.
class PerfectPlayer {
 public:
  // The layouts that are won by opening `click` and playing perfectly from there.
  int wins_after(Pos click, const std::vector<Cells>& layouts, Cells covered) {
    covered.erase(click);
    std::map<int, std::vector<Cells>> by_number;
    for (const Cells& mines : layouts) {
      if (!mines.contains(click)) by_number[count_around(mines, click)].push_back(mines);
    }
    int total = 0;
    for (const auto& [number, group] : by_number) total += wins(group, covered);
    return total;
  }

  int wins(const std::vector<Cells>& layouts, const Cells& covered) {
    if (layouts.size() == 1) return 1;
    int& best = known_[{layouts, covered}];
    if (best != 0) return best;
    for (const Pos click : covered) best = std::max(best, wins_after(click, layouts, covered));
    return best;
  }

 private:
  std::map<std::pair<std::vector<Cells>, Cells>, int> known_;
};

// Plays a board by listing solutions: of one number, of a few near each other, and last of all the
// numbers with the count of mines. It reads the layout only to open a cell that it has proven safe.
class Checker {
 public:
  explicit Checker(const Layout& layout) : layout_(layout), mines_left_(layout.mines()) {
    for_each_cell(layout.size(), [&](Pos cell) { undecided_.insert(cell); });
  }

  bool clears(Pos start) {
    decide(start, false);
    while (!undecided_.empty() && !exploded_) {
      if (!reason_nearby(0) && !reason_nearby(2) && !reason_with_count()) return false;
    }
    return !exploded_;
  }

  // The board's grade, by the words of its definition; empty if it needs a guess.
  std::string_view logic(Pos start) {
    decide(start, false);
    bool needs_two = false;
    int times_stuck = 0;
    while (mines_left_ > 0 && mines_left_ < std::ssize(undecided_)) {
      if (reason_nearby(0)) continue;
      needs_two = true;
      if (reason_by_two()) continue;
      ++times_stuck;
      if (!reason_with_count()) return "";
    }
    if (exploded_) return "exploded";
    if (times_stuck > 0) return times_stuck == 1 ? "hard" : "evil";
    return needs_two ? "medium" : "easy";
  }

 private:
  // What the solutions with one number of mines allow.
  struct Possible {
    Cells mine;
    Cells safe;
  };
  using ByCount = std::map<int, Possible>;

  static Cells cells_of(const std::vector<Rule>& rules) {
    Cells cells;
    for (const Rule& rule : rules) cells.insert(rule.cells.begin(), rule.cells.end());
    return cells;
  }

  static ByCount solve(const std::vector<Rule>& rules) {
    const Cells cells = cells_of(rules);
    ByCount by_count;
    for_each_solution(rules, [&](const Cells& mines) {
      Possible& possible = by_count[static_cast<int>(mines.size())];
      for (const Pos cell : cells)
        (mines.contains(cell) ? possible.mine : possible.safe).insert(cell);
    });
    return by_count;
  }

  void decide(Pos cell, bool is_mine) {
    undecided_.erase(cell);
    if (is_mine) --mines_left_;
    if (is_mine) flags_.insert(cell);
    if (!is_mine && layout_.is_mine(cell)) exploded_ = true;
    Rule own;
    for_each_neighbor(layout_.size(), cell, [&](Pos next) {
      own.mines += layout_.is_mine(next) - flags_.contains(next);
      if (undecided_.contains(next)) own.cells.insert(next);
      const auto rule = rules_.find(next);
      if (rule == rules_.end()) return;
      rule->second.cells.erase(cell);
      rule->second.mines -= is_mine;
      if (rule->second.cells.empty()) rules_.erase(rule);
    });
    if (!is_mine && !own.cells.empty()) rules_[cell] = own;
  }

  bool decide_agreed(const Cells& cells, const ByCount& by_count) {
    const std::size_t before = undecided_.size();
    for (const Pos cell : cells) {
      bool can_be_mine = false;
      bool can_be_safe = false;
      for (const auto& [count, possible] : by_count) {
        can_be_mine |= possible.mine.contains(cell);
        can_be_safe |= possible.safe.contains(cell);
      }
      if (can_be_mine != can_be_safe) decide(cell, can_be_mine);
    }
    return undecided_.size() < before;
  }

  bool reason_nearby(int radius) {
    bool progressed = false;
    for (const auto& [center, own] : std::map(rules_)) {
      const bool is_trivial = own.mines == 0 || own.mines == std::ssize(own.cells);
      if (radius == 0 && !is_trivial) continue;
      std::vector<Rule> near;
      for_each_cell({(2 * radius) + 1, (2 * radius) + 1}, [&](Pos offset) {
        const auto rule = rules_.find(center + offset - Pos{radius, radius});
        if (rule != rules_.end()) near.push_back(rule->second);
      });
      progressed |= decide_agreed(cells_of(near), solve(near));
    }
    return progressed;
  }

  bool reason_by_two() {
    for (auto first = rules_.begin(); first != rules_.end(); ++first) {
      for (auto second = std::next(first); second != rules_.end(); ++second) {
        const auto is_shared = [&](Pos cell) { return second->second.cells.contains(cell); };
        if (std::ranges::none_of(first->second.cells, is_shared)) continue;
        const std::vector<Rule> both{first->second, second->second};
        if (decide_agreed(cells_of(both), solve(both))) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::vector<std::vector<Rule>> connected_rules() const {
    std::vector<std::vector<Rule>> groups;
    for (std::map<Pos, Rule> rest = rules_; !rest.empty();) {
      std::vector<Rule> group{rest.extract(rest.begin()).mapped()};
      for (std::size_t next = 0; next < group.size(); ++next) {
        std::erase_if(rest, [&, cells = group[next].cells](const auto& entry) {
          const bool overlaps = std::ranges::any_of(entry.second.cells,
                                                    [&](Pos cell) { return cells.contains(cell); });
          if (overlaps) group.push_back(entry.second);
          return overlaps;
        });
      }
      groups.push_back(group);
    }
    return groups;
  }

  static std::set<int> totals_without(const std::vector<ByCount>& parts, std::size_t left_out) {
    std::set<int> totals{0};
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (part == left_out) continue;
      for (const int total : std::exchange(totals, {})) {
        for (const auto& [count, possible] : parts[part]) totals.insert(total + count);
      }
    }
    return totals;
  }

  bool reason_with_count() {
    std::vector<Cells> cells{undecided_};  // Part 0 is what no number touches.
    std::vector<ByCount> parts(1);
    for (const auto& group : connected_rules()) {
      cells.push_back(cells_of(group));
      parts.push_back(solve(group));
      for (const Pos cell : cells.back()) cells[0].erase(cell);
    }
    for (int count = 0; count <= std::ssize(cells[0]); ++count) {
      parts[0][count] = {count > 0 ? cells[0] : Cells{},
                         count < std::ssize(cells[0]) ? cells[0] : Cells{}};
    }
    const int mines_left = mines_left_;
    bool progressed = false;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const std::set<int> others = totals_without(parts, part);
      std::erase_if(parts[part],
                    [&](const auto& entry) { return !others.contains(mines_left - entry.first); });
      progressed |= decide_agreed(cells[part], parts[part]);
    }
    return progressed;
  }

  const Layout& layout_;
  int mines_left_;
  Cells undecided_;
  Cells flags_;
  std::map<Pos, Rule> rules_;
  bool exploded_ = false;
};

}  // namespace quadrille::mines::oracle
