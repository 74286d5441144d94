#include "sudoku/coach/diagnosis.h"

#include <algorithm>
#include <utility>

#include "sudoku/rules/clashes.h"

namespace quadrille::sudoku {
namespace {

std::unexpected<Error> why_none(const Position& position) {
  const Board& board = position.board();
  if (const CellSet clashing = position.geometry().conflicts(board); !clashing.empty()) {
    const Cell first = clashing.front();
    const CellSet peers = clashing & position.geometry().peers_of(first);
    const Cell second = *std::ranges::find(peers, board[first], [&](Cell c) { return board[c]; });
    return fail("sudoku.clashing_givens", "no solution: {first} and {second} both hold {digit}",
                {{"first", to_text(first)},
                 {"second", to_text(second)},
                 {"digit", value_of(board[first])}});
  }
  for (const BrokenClue& broken : broken_clues(position.rules(), board)) {
    if (broken.cells.empty()) continue;
    return fail("sudoku.broken_clue", "no solution: the digits break the {rule} at {cell}",
                {{"rule", position.rules().design().clues[broken.clue].rule->key},
                 {"cell", to_text(broken.cells.front())}});
  }
  if (const CellSet stuck = position.cells_with(0); !stuck.empty()) {
    return fail("sudoku.no_candidate", "no solution: no digit fits {cell}",
                {{"cell", to_text(stuck.front())}});
  }
  return fail("sudoku.no_solution", "no solution, although no two digits clash");
}

std::unexpected<Error> why_several(const Position& position, const Board& one, std::int64_t nodes) {
  const Ruleset& rules = position.rules();
  if (rules.is_classic() && position.open() == kCells &&
      position.marks() == Position(Board{}).marks()) {
    return fail("sudoku.empty_grid", "several solutions: the grid is empty");
  }
  for (const Cell cell : position.open()) {
    Marks allowed = position.marks();
    allowed[cell].erase(one[cell]);
    const Result<SolveResult> other = solve(rules, position.board(), allowed, nodes);
    if (!other) return pass_on(other);
    if (other->solutions == Solutions::kNone) continue;
    const auto [low, high] = std::minmax(one[cell], other->solution[cell]);
    return fail("sudoku.several_solutions", "several solutions: {cell} can be {first} or {second}",
                {{"cell", to_text(cell)}, {"first", value_of(low)}, {"second", value_of(high)}});
  }
  std::unreachable();
}

Result<Board> solve_position(const Position& position, std::int64_t nodes) {
  const Result<SolveResult> result =
      solve(position.rules(), position.board(), position.marks(), nodes);
  if (!result) return pass_on(result);
  if (result->solutions == Solutions::kUnique) return result->solution;
  if (position.rules().design().may_hide_rules()) return rules_in_prose();
  return result->solutions == Solutions::kNone ? why_none(position)
                                               : why_several(position, result->solution, nodes);
}

}  // namespace

Result<Board> only_solution(const Setup& setup, std::int64_t nodes) {
  return solve_position(Position(setup.givens, *setup.rules), nodes);
}

Result<void> check_entries(const Setup& setup, const Board& entries) {
  if (entries == Board{}) return {};
  const Result<SolveResult> result = solve(setup);
  if (!result) return pass_on(result);
  for (const Cell cell :
       result->solutions == Solutions::kUnique ? filled_cells(entries) : CellSet{}) {
    if (entries[cell] == result->solution[cell]) continue;
    return fail("sudoku.wrong_entry", "the entry {digit} at {cell} is wrong; the givens are sound",
                {{"cell", to_text(cell)}, {"digit", value_of(entries[cell])}});
  }
  return {};
}

Position position_from_notes(const Board& digits, Marks notes, const Ruleset& rules) {
  for (const Cell cell : rules.geometry().cells()) {
    if (notes[cell].empty()) notes[cell] = kAnyDigit;
  }
  return {digits, notes, rules};
}

Result<Problem> pose(const Setup& setup, const Marks& marks, std::int64_t nodes) {
  const Position position = position_from_notes(setup.givens, marks, *setup.rules);
  const Result<SolveResult> unmarked = solve(setup, nodes);
  if (!unmarked) return pass_on(unmarked);
  const bool unique = unmarked->solutions == Solutions::kUnique;
  for (const Cell cell : unique ? position.open() : CellSet{}) {
    if (position.at(cell).contains(unmarked->solution[cell])) continue;
    return fail("sudoku.missing_mark", "no solution: the marks of {cell} lack its digit, {digit}",
                {{"cell", to_text(cell)}, {"digit", value_of(unmarked->solution[cell])}});
  }
  if (const auto solution = unique ? unmarked->solution : solve_position(position, nodes);
      !solution)
    return pass_on(solution);
  return Problem{setup.rules, position, {.uniqueness = unique}};
}

std::unexpected<Error> beyond_techniques(const Position& position) {
  return fail("sudoku.beyond_techniques",
              "the search for a step was stopped at its budget, with {count} cells still empty",
              {{"count", position.open().size()}});
}

}  // namespace quadrille::sudoku
