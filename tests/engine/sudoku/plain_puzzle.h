#pragma once

// A puzzle of any kind for the oracles, read from f-puzzles JSON by the rules' definitions. It
// shares no code or table with the engine.

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "io/json.h"

namespace quadrille::sudoku::oracle {

using Numbers = std::vector<int>;      // Cells in reading order, or their digits.
using Choices = std::vector<Numbers>;  // For each cell, the digits that it may take.

struct Check {
  Numbers cells;
  std::function<bool(const Numbers& digits)> holds;  // For the digits of those cells.
};

class PlainPuzzle {
 public:
  explicit PlainPuzzle(const Json& json);

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] bool sees(int cell, int other) const { return sees_[cell][other]; }
  [[nodiscard]] const std::vector<Check>& checks() const { return checks_; }

  [[nodiscard]] bool is_solved_by(const Numbers& grid) const;
  // Whether the cells can be filled from `choices` so that peers differ and these checks hold.
  [[nodiscard]] bool can_fill(const Numbers& cells, const Choices& choices,
                              const std::vector<Check>& checks) const;
  // With A to G above 9.
  [[nodiscard]] std::vector<std::string> solutions(std::size_t limit) const;

 private:
  void keep_apart(const Numbers& cells);
  void read_grid(const Json& grid);
  void read_switches(const Json& json);
  void read_unmarked_pairs(const Json& json);
  void read_line(const std::string& key, const Json& entry, const Numbers& line);
  void read_cells(const std::string& key, const Json& entry, const Json& all);
  void read_outside(const std::string& key, const Json& entry);
  void read_indexer(const std::string& key, int cell);
  void each_pair(const Numbers& line, std::size_t gap, const std::function<bool(int, int)>& holds);

  [[nodiscard]] int cell_of(const Json& name) const;
  [[nodiscard]] Numbers cells_of(const Json& names) const;
  [[nodiscard]] int distance(int cell, int other) const;
  [[nodiscard]] Numbers where(const std::function<bool(int)>& holds) const;
  bool narrow(Choices& choices) const;
  void search(Choices choices, std::size_t limit, std::vector<std::string>& found) const;

  int side_;
  Numbers region_;
  Choices start_;
  std::vector<Numbers> houses_;
  std::vector<std::vector<bool>> sees_;
  std::vector<Check> checks_;
};

}  // namespace quadrille::sudoku::oracle
