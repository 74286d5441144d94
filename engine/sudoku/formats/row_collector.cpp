#include "sudoku/formats/row_collector.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sudoku/formats/sukaku.h"

namespace quadrille::sudoku {
namespace {

constexpr std::size_t kMostWaiting = 90;
constexpr std::size_t kBand = 3;

void report_incomplete(std::span<const Row> rows, FoundItems<Puzzle>& out) {
  // What passed for a Sukaku's first row was a puzzle with each digit in its own column.
  if (rows.size() == 1 && std::ranges::all_of(rows.front().cells, is_sukaku_cell)) {
    return out.push_back({rows.front().line, read_givens(join(rows.front().cells, ""))});
  }
  out.push_back(
      {rows.front().line, fail("sudoku.row_count", "a grid has 9 rows, but this has {count}",
                               {{"count", rows.size()}})});
}

}  // namespace

void RowCollector::add(Row row, FoundItems<Puzzle>& out) {
  if (rows_.size() == 1 && rows_.front().numbers_columns_of(row)) *this = {};
  with_vacant_.push_back(row);
  if (row.is_vacant()) {
    end_block(out);
  } else {
    rows_.push_back(std::move(row));
    if (blocks_.empty() || blocks_ == std::vector{kBand, kBand}) emit_if_whole(rows_, out);
  }
  if (with_vacant_.size() == kMostWaiting) close(out);
}

void RowCollector::blank_line(FoundItems<Puzzle>& out) {
  if (emit_if_whole(rows_, out) || emit_if_whole(with_vacant_, out)) return;
  end_block(out);

  // Three bands, of which one is a row short or over.
  const bool is_nearly_whole = rows_.size() == kSide - 1 || rows_.size() == kSide + 1;
  if (is_nearly_whole && blocks_.size() == 3 && std::ranges::count(blocks_, kBand) == 2) {
    give_up(out);
  }
}

void RowCollector::close(FoundItems<Puzzle>& out) {
  if (with_vacant_.empty()) return;
  blank_line(out);
  give_up(out);
}

void RowCollector::end_block(FoundItems<Puzzle>& out) {
  const std::size_t start = std::reduce(blocks_.begin(), blocks_.end());
  if (rows_.size() == start || emit_if_whole(rows_, out)) return;
  blocks_.push_back(rows_.size() - start);

  // A block of nine rows is a grid, and leaves those before it incomplete.
  if (blocks_.back() == kSide) {
    report_incomplete(rows().first(start), out);
    emit_if_whole(rows().subspan(start), out);
  }
}

bool RowCollector::emit_if_whole(std::span<const Row> rows, FoundItems<Puzzle>& out) {
  if (rows_.empty() || rows.size() % kSide != 0) return false;
  for (; !rows.empty(); rows = rows.subspan(kSide)) {
    out.push_back({rows.front().line, read_rows(rows.first(kSide))});
  }
  *this = {};
  return true;
}

void RowCollector::give_up(FoundItems<Puzzle>& out) {
  if (!rows_.empty()) report_incomplete(rows_, out);
  *this = {};
}

}  // namespace quadrille::sudoku
