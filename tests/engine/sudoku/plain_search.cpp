#include <algorithm>
#include <utility>

#include "plain_puzzle.h"

namespace quadrille::sudoku::oracle {
namespace {

// One whose cells are not all filled holds for now.
bool holds_in(const Check& check, const Numbers& grid) {
  if (std::ranges::any_of(check.cells, [&](int cell) { return grid[cell] == 0; })) return true;
  Numbers digits = check.cells;
  for (int& each : digits) each = grid[each];
  return check.holds(digits);
}

}  // namespace

bool PlainPuzzle::is_solved_by(const Numbers& grid) const {
  Choices choices = start_;
  for (std::size_t cell = 0; cell < grid.size(); ++cell)
    std::erase_if(choices[cell], [&](int digit) { return digit != grid[cell]; });
  return can_fill(where([](int /*cell*/) { return true; }), choices, {}) &&
         std::ranges::all_of(checks_, [&](const Check& check) { return holds_in(check, grid); });
}

bool PlainPuzzle::can_fill(const Numbers& cells, const Choices& choices,
                           const std::vector<Check>& checks) const {
  Numbers grid(choices.size());
  const auto fill_from = [&, &peers = sees_](this const auto& self, std::size_t next) -> bool {
    if (next == cells.size()) return true;
    const int cell = cells[next];
    for (const int digit : choices[cell]) {
      const auto clashes = [&](int other) { return grid[other] == digit && peers[cell][other]; };
      if (std::ranges::any_of(cells, clashes)) continue;
      grid[cell] = digit;
      if (std::ranges::all_of(checks, [&](const Check& check) { return holds_in(check, grid); }) &&
          self(next + 1))
        return true;
    }
    grid[cell] = 0;
    return false;
  };
  return fill_from(0);
}

// Says whether it took a digit from any cell.
bool PlainPuzzle::narrow(Choices& choices) const {
  const Choices before = choices;
  for (int cell = 0; cell < side_ * side_; ++cell) {
    for (int other = 0; other < side_ * side_ && choices[cell].size() == 1; ++other) {
      if (sees(cell, other)) std::erase(choices[other], choices[cell][0]);
    }
  }
  if (choices != before) return true;
  for (const Numbers& house : houses_) {
    for (int digit = 1; digit <= side_; ++digit) {
      const auto has_it = [&](int cell) { return std::ranges::contains(choices[cell], digit); };
      const auto places = std::ranges::count_if(house, has_it);
      if (places == 0) choices[house[0]].clear();
      if (places == 1) choices[*std::ranges::find_if(house, has_it)] = {digit};
    }
  }
  if (choices != before) return true;
  for (const Check& check : checks_) {
    for (const int cell : check.cells) {
      Numbers kept = choices[cell];
      std::erase_if(kept, [&](int digit) {
        choices[cell] = {digit};
        return !can_fill(check.cells, choices, {check});
      });
      choices[cell] = std::move(kept);
    }
  }
  return choices != before;
}

void PlainPuzzle::search(Choices choices, std::size_t limit,
                         std::vector<std::string>& found) const {
  while (narrow(choices)) {
    if (std::ranges::any_of(choices, &Numbers::empty)) return;
  }
  const auto tightest = std::ranges::min_element(
      choices, {}, [](const Numbers& digits) { return digits.size() == 1 ? 99 : digits.size(); });
  if (tightest->size() == 1) {
    std::string& text = found.emplace_back();
    for (const Numbers& digits : choices) text += "0123456789ABCDEFG"[digits[0]];
    return;
  }
  for (const int digit : Numbers(*tightest)) {
    *tightest = {digit};
    if (found.size() < limit) search(choices, limit, found);
  }
}

std::vector<std::string> PlainPuzzle::solutions(std::size_t limit) const {
  std::vector<std::string> found;
  search(start_, limit, found);
  return found;
}

}  // namespace quadrille::sudoku::oracle
