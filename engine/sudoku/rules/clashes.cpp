#include "sudoku/rules/clashes.h"

#include <algorithm>

namespace quadrille::sudoku {
namespace {

CellSet repeats_in(const Clue& clue, const Geometry& geometry, const Board& board) {
  CellSet repeats;
  if (clue.rule->groups == nullptr) return repeats;
  for (const CellSet group : clue.rule->groups(clue, geometry)) {
    for (const Cell cell : group) {
      const auto has_it_too = [&](Cell other) { return board[other] == board[cell]; };
      if (board[cell] != Digit::kNone && std::ranges::any_of(group - cell, has_it_too))
        repeats.insert(cell);
    }
  }
  return repeats;
}

}  // namespace

Marks marks_of(const Board& board, const Geometry& geometry) {
  Marks marks;
  for (const Cell cell : geometry.cells()) {
    marks[cell] = board[cell] == Digit::kNone ? geometry.digits() : DigitSet{board[cell]};
  }
  return marks;
}

std::vector<BrokenClue> broken_clues(const Ruleset& rules, const Board& board) {
  using enum BrokenClue::Cause;
  std::vector<BrokenClue> broken;
  const std::vector<Clue>& clues = rules.design().clues;
  if (clues.empty() || rules.design().is_unchecked) return broken;
  for (std::size_t clue = 0; clue < clues.size(); ++clue) {
    const CellSet repeats = repeats_in(clues[clue], rules.geometry(), board);
    if (!repeats.empty()) broken.push_back({clue, kRepeat, repeats});
  }
  const Marks marks = marks_of(board, rules.geometry());
  const CellSet filled = filled_cells(board);
  for (const Condition& condition : rules.stated()) {
    Marks pruned = marks;
    if (condition.constraint->prune(pruned).is_possible) continue;
    const bool has_sum =
        condition.constraint->equation() != nullptr && !rules.clue_of(condition).values.empty();
    BrokenClue& found = broken.emplace_back(condition.clue.value(), has_sum ? kSum : kOther,
                                            condition.constraint->area() & filled);
    for (const Cell cell : found.cells) found.sum += value_of(board[cell]);
  }
  return broken;
}

CellSet conflicts(const Ruleset& rules, const Board& board) {
  CellSet cells = rules.geometry().conflicts(board);
  for (const BrokenClue& broken : broken_clues(rules, board)) cells |= broken.cells;
  return cells;
}

}  // namespace quadrille::sudoku
