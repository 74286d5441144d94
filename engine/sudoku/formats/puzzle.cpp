#include "sudoku/formats/puzzle.h"

#include <algorithm>

#include "core/text.h"

namespace quadrille::sudoku {

Board Puzzle::digits() const {
  Board all = givens;
  for (const Cell cell : filled_cells(entries)) all[cell] = entries[cell];
  return all;
}

Marks Puzzle::candidates() const {
  Marks open = rules->geometry().open_candidates(digits());
  if (!marks) return open;
  for (const Cell cell : rules->geometry().cells()) {
    if (!(*marks)[cell].empty()) open[cell] = (*marks)[cell];
  }
  return open;
}

Move move_to_resume(const Puzzle& puzzle) {
  Move move;
  if (puzzle.entries != Board{}) move.emplace_back(FillGrid{puzzle.digits(), puzzle.rules->side()});
  if (!puzzle.marks) return move;
  for (const Cell cell : puzzle.rules->geometry().cells()) {
    const DigitSet digits = (*puzzle.marks)[cell];
    if (digits.empty()) continue;
    move.emplace_back(CellEdit{.action = Action::kAddCenter, .cells = {cell}, .digits = digits});
  }
  return move;
}

Puzzle to_puzzle(const State& state) {
  Puzzle puzzle{.givens = state.givens, .rules = state.rules};
  for (const Cell cell : state.geometry().cells() - filled_cells(state.givens)) {
    puzzle.entries[cell] = state.digits[cell];
  }
  if (state.center != Marks{}) puzzle.marks = state.center;
  return puzzle;
}

bool is_drawn_grid(std::string_view field) {
  const auto symbols = std::ranges::count_if(field, is_cell_symbol);
  return field.contains('\n') && symbols > kMostOfAPuzzle &&
         symbols > std::ranges::count_if(field, is_letter);
}

Result<Puzzle> read_givens(std::string_view text) {
  return read_symbols(text).transform([](const Board& givens) { return Puzzle{givens}; });
}

std::unexpected<Error> not_a_puzzle(std::string_view text) {
  return fail("sudoku.not_a_puzzle", "'{text}' is not a puzzle", {{"text", text}});
}

std::unexpected<Error> other_rules() {
  return fail("sudoku.other_rules", "this puzzle has rules beyond those of classic Sudoku");
}

}  // namespace quadrille::sudoku
