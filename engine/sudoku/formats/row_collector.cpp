#include "sudoku/formats/row_collector.h"

#include <utility>

namespace quadrille::sudoku {
namespace {

constexpr std::size_t kMostWaiting = 90;

void report_incomplete(std::span<const Row> rows, Findings<Puzzle>& out) {
  out.push_back(
      {rows.front().line, fail("sudoku.row_count", "a grid has 9 rows, but this has {count}",
                               {{"count", rows.size()}})});
}

}  // namespace

void RowCollector::add(Row row, Findings<Puzzle>& out) {
  with_vacant_.push_back(row);
  if (row.is_vacant()) {
    end_block(out);
  } else {
    rows_.push_back(std::move(row));
    const bool is_regular = gaps_.empty() || gaps_ == std::vector<std::size_t>{3, 6};
    if (is_regular) emit_if_whole(rows_, out);
  }
  if (with_vacant_.size() == kMostWaiting) close(out);
}

void RowCollector::blank_line(Findings<Puzzle>& out) {
  if (!emit_if_whole(rows_, out) && !emit_if_whole(with_vacant_, out)) end_block(out);
}

void RowCollector::close(Findings<Puzzle>& out) {
  blank_line(out);
  if (!rows_.empty()) report_incomplete(rows_, out);
  clear();
}

void RowCollector::end_block(Findings<Puzzle>& out) {
  if (rows_.empty() || emit_if_whole(rows_, out)) return;
  if (gaps_.empty() || gaps_.back() != rows_.size()) gaps_.push_back(rows_.size());

  // Nine rows between two gaps, in one block or in three, leave those before them incomplete.
  for (const std::size_t blocks : {1U, 3U}) {
    if (gaps_.size() <= blocks) return;
    const std::size_t start = gaps_[gaps_.size() - 1 - blocks];
    const bool is_regular = blocks == 1 || (gaps_[gaps_.size() - 3] == start + 3 &&
                                            gaps_[gaps_.size() - 2] == start + 6);
    if (rows_.size() == start + kSide && is_regular) {
      report_incomplete(rows().first(start), out);
      emit_if_whole(rows().subspan(start), out);
      return;
    }
  }
}

bool RowCollector::emit_if_whole(std::span<const Row> rows, Findings<Puzzle>& out) {
  if (rows_.empty() || rows.size() % kSide != 0) return false;
  for (; !rows.empty(); rows = rows.subspan(kSide)) {
    out.push_back({rows.front().line, read_rows(rows.first(kSide))});
  }
  clear();
  return true;
}

void RowCollector::clear() {
  rows_.clear();
  with_vacant_.clear();
  gaps_.clear();
}

}  // namespace quadrille::sudoku
