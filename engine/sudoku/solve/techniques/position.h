#pragma once

#include <vector>

#include "sudoku/rules/ruleset.h"

namespace quadrille::sudoku {

// What a person reasons from: the digits placed so far and the candidates left. It never holds the
// solution. Its rules must outlive it.
class Position {
 public:
  // Every candidate that no peer's digit rules out.
  explicit Position(const Board& board, const Ruleset& rules = *classic_rules());
  // Only those of them that `allowed` lists.
  Position(const Board& board, const Marks& allowed, const Ruleset& rules = *classic_rules());

  [[nodiscard]] const Ruleset& rules() const { return *rules_; }
  [[nodiscard]] const Geometry& geometry() const { return rules_->geometry(); }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Marks& marks() const { return marks_; }
  [[nodiscard]] bool solved() const { return open_.empty(); }

  [[nodiscard]] CellSet open() const { return open_; }
  [[nodiscard]] CellSet open(House house) const { return open_ & geometry().cells_of(house); }
  [[nodiscard]] DigitSet at(Cell cell) const { return marks_[cell]; }
  [[nodiscard]] CellSet places(Digit digit) const { return places_[digit]; }
  [[nodiscard]] CellSet places(Digit digit, House house) const {
    return places_[digit] & geometry().cells_of(house);
  }
  [[nodiscard]] DigitSet digits_in(CellSet cells) const;
  [[nodiscard]] CellSet cells_with(int candidate_count) const;
  // Those of `digits` that are candidates in `cells`, in reading order.
  [[nodiscard]] std::vector<Candidate> candidates(CellSet cells, DigitSet digits) const;
  [[nodiscard]] std::vector<Candidate> candidates() const { return candidates(open_, kAnyDigit); }
  // As a Constraint takes them: a filled cell has its digit.
  [[nodiscard]] Marks marks_and_digits() const;

  void place(Candidate candidate);
  void remove(Candidate candidate) {
    marks_[candidate.cell].erase(candidate.digit);
    places_[candidate.digit].erase(candidate.cell);
  }

 private:
  const Ruleset* rules_;
  Board board_;
  Marks marks_;
  PerDigit<CellSet> places_;  // The same candidates as `marks_`, by digit.
  CellSet open_;
};

}  // namespace quadrille::sudoku
