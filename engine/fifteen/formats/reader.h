#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/rules/notation.h"
#include "io/reader.h"
#include "io/table.h"

namespace quadrille::fifteen {

// Reads a file of boards: one a line, alone or as a column of a table, or with a row on each line.
// Comments, rules, annotations beside a row and a title before the first board are skipped.
class BoardReader final : public Reader<Board> {
 public:
  BoardReader();

 protected:
  void read_line(const Line& line) override;
  void end_of_lines() override;
  [[nodiscard]] bool expects_json() const override { return !joiner_.is_waiting(); }
  void read_json(const JsonText& text) override;

 private:
  static bool holds_a_board(std::string_view text);

  void read_joined(const Line& line);
  void read_row(TypedRow row, int line);
  void read_bad_row(const Error& error, int line);
  void drop_size_line(std::size_t width);
  void drop_numbers_beside(std::vector<TypedRow>& rows);
  void drop_label(TypedRow& row);
  [[nodiscard]] int tiles_seen_before(const TypedRow& row) const;
  [[nodiscard]] bool is_bad_row(std::string_view text) const;
  [[nodiscard]] bool begins_a_board(const TypedRow& row) const;
  [[nodiscard]] bool is_flat_board(const TypedRow& row) const;
  [[nodiscard]] Result<Board> board_so_far() const;
  void finish_board();

  QuotedLineJoiner joiner_{holds_a_board};

  // The rows of a board that may yet grow: its first two rows can look like a whole board.
  std::vector<TypedRow> rows_;
  int first_line_ = 0;
  std::optional<Error> row_error_;
  // For each row, the error to give if the annotation beside it turns out to have been a tile.
  std::vector<std::optional<Error>> doubts_;
  bool is_numbered_ = false;  // Rows and columns both, from 0, as data tools write them.
  bool after_blank_line_ = false;

  bool has_begun_ = false;
  bool has_numbered_boards_ = false;
};

// Text that is known to be one board, or failing that the first board of a file.
[[nodiscard]] Result<Board> read_one_board(std::string_view text);

}  // namespace quadrille::fifteen
