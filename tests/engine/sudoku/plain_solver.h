#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

// The oracle of the tuned solver. It works on text and shares no code or table with the engine.
namespace quadrille::sudoku::oracle {

class PlainSolver {
 public:
  // Every solution of 81 characters of 1-9 and '.', up to `limit` of them.
  static std::vector<std::string> solutions(const std::string& puzzle, std::size_t limit) {
    PlainSolver solver(limit);
    for (int cell = 0; cell < 81; ++cell) {
      if (puzzle[cell] == '.') continue;
      if (!solver.fits(cell, puzzle[cell])) return {};
      solver.put(cell, puzzle[cell]);
    }
    solver.search();
    return std::move(solver.found_);
  }

 private:
  explicit PlainSolver(std::size_t limit) : limit_(limit) {}

  static int box_of(int cell) { return (cell / 27 * 3) + (cell % 9 / 3); }

  [[nodiscard]] bool fits(int cell, char digit) const {
    const int index = digit - '1';
    return !in_row_[cell / 9][index] && !in_column_[cell % 9][index] &&
           !in_box_[box_of(cell)][index];
  }

  void mark(int cell, char digit, bool present) {
    const int index = digit - '1';
    in_row_[cell / 9][index] = in_column_[cell % 9][index] = in_box_[box_of(cell)][index] = present;
    grid_[cell] = present ? digit : '.';
  }
  void put(int cell, char digit) { mark(cell, digit, true); }
  void take(int cell, char digit) { mark(cell, digit, false); }

  // The empty cell that the fewest digits fit, or -1 in a full grid.
  [[nodiscard]] int tightest_cell() const {
    int tightest = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; ++cell) {
      if (grid_[cell] != '.') continue;
      int count = 0;
      for (char digit = '1'; digit <= '9'; ++digit) count += fits(cell, digit) ? 1 : 0;
      if (count < fewest) {
        fewest = count;
        tightest = cell;
      }
    }
    return tightest;
  }

  void search() {
    const int cell = tightest_cell();
    if (cell < 0) {
      found_.push_back(grid_);
      return;
    }
    for (char digit = '1'; digit <= '9' && found_.size() < limit_; ++digit) {
      if (!fits(cell, digit)) continue;
      put(cell, digit);
      search();
      take(cell, digit);
    }
  }

  using Presence = std::array<std::array<bool, 9>, 9>;

  std::size_t limit_;
  std::string grid_ = std::string(81, '.');
  Presence in_row_{};
  Presence in_column_{};
  Presence in_box_{};
  std::vector<std::string> found_;
};

}  // namespace quadrille::sudoku::oracle
