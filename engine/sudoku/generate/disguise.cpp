#include "sudoku/generate/disguise.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace quadrille::sudoku {

Disguise Disguise::keeping_symmetry(Rng& rng) {
  Disguise disguise;
  std::iota(disguise.digits_.begin(), disguise.digits_.end(), 1);
  rng.shuffle(disguise.digits_);
  for (Order* lines : {&disguise.rows_, &disguise.columns_}) {
    std::iota(lines->begin(), lines->end(), 0);
    if (rng.below(2) == 1) std::ranges::reverse(*lines);
  }
  disguise.transposes_ = rng.below(2) == 1;
  return disguise;
}

Disguise Disguise::any(Rng& rng) {
  Disguise disguise = keeping_symmetry(rng);
  for (Order* lines : {&disguise.rows_, &disguise.columns_}) {
    std::array bands{0, 3, 6};
    rng.shuffle(bands);
    for (std::size_t band = 0; band < bands.size(); ++band) {
      const auto own = std::span(*lines).subspan(3 * band, 3);
      std::iota(own.begin(), own.end(), bands[band]);
      rng.shuffle(own);
    }
  }
  return disguise;
}

Cell Disguise::operator()(Cell cell) const {
  const int down = rows_[row_of(cell)];
  const int across = columns_[col_of(cell)];
  return transposes_ ? cell_at(across, down) : cell_at(down, across);
}

Digit Disguise::operator()(Digit digit) const {
  return digit == Digit::kNone ? digit : to_digit(digits_[index_of(digit)]);
}

Board Disguise::operator()(const Board& board) const {
  Board disguised;
  for (const Cell cell : kCells) disguised[(*this)(cell)] = (*this)(board[cell]);
  return disguised;
}

Position Disguise::operator()(const Position& position) const {
  Marks marks;
  for (const auto [cell, digit] : position.candidates()) {
    marks[(*this)(cell)].insert((*this)(digit));
  }
  return {(*this)(position.board()), marks};
}

}  // namespace quadrille::sudoku
