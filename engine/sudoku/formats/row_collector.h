#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "io/reader.h"
#include "sudoku/formats/puzzle.h"
#include "sudoku/formats/row.h"

namespace quadrille::sudoku {

// Groups rows into puzzles. A blank line may stand anywhere within a grid, yet a grid that lacks a
// row must not borrow one from the next. So nine rows in one block or in three are a puzzle at
// once, and any other arrangement waits until the rows after it show where the grid ends.
class RowCollector {
 public:
  void add(Row row, FoundItems<Puzzle>& out);
  void blank_line(FoundItems<Puzzle>& out);
  // Something that is no row has come, so whatever is waiting is all there will be.
  void close(FoundItems<Puzzle>& out);

  [[nodiscard]] std::span<const Row> rows() const { return rows_; }

 private:
  void end_block(FoundItems<Puzzle>& out);
  bool emit_if_whole(std::span<const Row> rows, FoundItems<Puzzle>& out);
  void give_up(FoundItems<Puzzle>& out);

  std::vector<Row> rows_;            // Without the vacant ones.
  std::vector<Row> with_vacant_;     // The other reading of the same lines.
  std::vector<std::size_t> blocks_;  // The lengths of the runs of rows that a gap has ended.
};

}  // namespace quadrille::sudoku
