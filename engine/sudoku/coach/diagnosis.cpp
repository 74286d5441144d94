#include "sudoku/coach/diagnosis.h"

#include <algorithm>
#include <utility>

#include "sudoku/solve/solver.h"

namespace quadrille::sudoku {
namespace {

std::unexpected<Error> why_none(const Position& position) {
  const Board& board = position.board();
  if (const CellSet clashing = conflicts(board); !clashing.empty()) {
    const Cell first = clashing.front();
    const CellSet peers = clashing & peers_of(first);
    const Cell second = *std::ranges::find(peers, board[first], [&](Cell c) { return board[c]; });
    return fail("sudoku.clashing_givens", "no solution: {first} and {second} both hold {digit}",
                {{"first", to_text(first)},
                 {"second", to_text(second)},
                 {"digit", value_of(board[first])}});
  }
  if (const CellSet stuck = position.cells_with(0); !stuck.empty()) {
    return fail("sudoku.no_candidate", "no solution: no digit fits {cell}",
                {{"cell", to_text(stuck.front())}});
  }
  return fail("sudoku.no_solution", "no solution, although no two digits clash");
}

std::unexpected<Error> why_several(const Position& position, const Board& one) {
  if (position.open() == kCells && position.marks() == open_candidates(position.board())) {
    return fail("sudoku.empty_grid", "several solutions: the grid is empty");
  }
  for (const Cell cell : position.open()) {
    Marks allowed = position.marks();
    allowed[cell].erase(one[cell]);
    const SolveResult other = solve(position.board(), allowed);
    if (other.solutions == Solutions::kNone) continue;
    const auto [low, high] = std::minmax(one[cell], other.solution[cell]);
    return fail("sudoku.several_solutions", "several solutions: {cell} can be {first} or {second}",
                {{"cell", to_text(cell)}, {"first", value_of(low)}, {"second", value_of(high)}});
  }
  std::unreachable();
}

Result<Board> solve_position(const Position& position) {
  const SolveResult result = solve(position.board(), position.marks());
  if (result.solutions == Solutions::kNone) return why_none(position);
  if (result.solutions == Solutions::kMultiple) return why_several(position, result.solution);
  return result.solution;
}

}  // namespace

Result<Board> only_solution(const Board& puzzle) { return solve_position(Position(puzzle)); }

Result<void> check_entries(const Board& givens, const Board& entries) {
  const SolveResult result = solve(givens);
  for (const Cell cell :
       result.solutions == Solutions::kUnique ? filled_cells(entries) : CellSet{}) {
    if (entries[cell] == result.solution[cell]) continue;
    return fail("sudoku.wrong_entry", "the entry {digit} at {cell} is wrong; the givens are sound",
                {{"cell", to_text(cell)}, {"digit", value_of(entries[cell])}});
  }
  return {};
}

Position position_from_notes(const Board& digits, Marks notes) {
  for (const Cell cell : kCells) {
    if (notes[cell].empty()) notes[cell] = kDigits;
  }
  return {digits, notes};
}

Result<Problem> pose(const Board& digits, const Marks& marks) {
  const Position position = position_from_notes(digits, marks);
  const SolveResult unmarked = solve(digits);
  const bool unique = unmarked.solutions == Solutions::kUnique;
  for (const Cell cell : unique ? position.open() : CellSet{}) {
    if (position.at(cell).contains(unmarked.solution[cell])) continue;
    return fail("sudoku.missing_mark", "no solution: the marks of {cell} lack its digit, {digit}",
                {{"cell", to_text(cell)}, {"digit", value_of(unmarked.solution[cell])}});
  }
  if (const auto solution = solve_position(position); !solution) return pass_on(solution);
  return Problem{position, {.uniqueness = unique}};
}

}  // namespace quadrille::sudoku
