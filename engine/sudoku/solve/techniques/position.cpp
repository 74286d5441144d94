#include "sudoku/solve/techniques/position.h"

namespace quadrille::sudoku {

Position::Position(const Board& board)
    : board_(board), marks_(open_candidates(board)), open_(kCells - filled_cells(board)) {
  for (const Cell cell : open_) {
    for (const Digit digit : marks_[cell]) places_[digit].insert(cell);
  }
}

Position::Position(const Board& board, const Marks& allowed) : Position(board) {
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

void Position::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  for (const Digit other : marks_[cell]) remove({cell, other});
  for (const Cell peer : places_[digit] & peers_of(cell)) remove({peer, digit});
  board_[cell] = digit;
  open_.erase(cell);
}

}  // namespace quadrille::sudoku
