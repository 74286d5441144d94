#include "sudoku/solve/techniques/position.h"

namespace quadrille::sudoku {

Position::Position(const Board& board, const Ruleset& rules)
    : rules_(&rules), board_(board), open_(geometry().cells() - filled_cells(board)) {
  for (const Digit digit : geometry().digits()) places_[digit] = open_;
  for (const Cell cell : geometry().cells() - open_)
    places_[board[cell]] -= geometry().peers_of(cell);
  for (const Digit digit : geometry().digits()) {
    for (const Cell cell : places_[digit]) marks_[cell].insert(digit);
  }
}

Position::Position(const Board& board, const Marks& allowed, const Ruleset& rules)
    : Position(board, rules) {
  for (const Cell cell : open_) {
    for (const Digit digit : marks_[cell] - allowed[cell]) remove({cell, digit});
  }
}

DigitSet Position::digits_in(CellSet cells) const {
  DigitSet digits;
  for (const Cell cell : cells) digits |= marks_[cell];
  return digits;
}

CellSet Position::cells_with(int candidate_count) const {
  CellSet cells;
  for (const Cell cell : open_) {
    if (marks_[cell].size() == candidate_count) cells.insert(cell);
  }
  return cells;
}

std::vector<Candidate> Position::candidates(CellSet cells, DigitSet digits) const {
  std::vector<Candidate> found;
  for (const Cell cell : cells& open_) {
    for (const Digit digit : marks_[cell] & digits) found.push_back({cell, digit});
  }
  return found;
}

Marks Position::marks_and_digits() const {
  Marks all = marks_;
  for (const Cell cell : geometry().cells() - open_) all[cell] = {board_[cell]};
  return all;
}

void Position::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  for (const Digit other : marks_[cell]) remove({cell, other});
  for (const Cell peer : places_[digit] & geometry().peers_of(cell)) remove({peer, digit});
  board_[cell] = digit;
  open_.erase(cell);
}

}  // namespace quadrille::sudoku
