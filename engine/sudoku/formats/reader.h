#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/reader.h"
#include "io/table.h"
#include "io/xml.h"
#include "sudoku/formats/puzzle.h"
#include "sudoku/formats/row_collector.h"

namespace quadrille::sudoku {

// Reads every format that we know, told apart by content line by line, so one file may mix them.
class PuzzleReader final : public Reader<Puzzle> {
 public:
  PuzzleReader();

 protected:
  void read_line(const Line& line) override;
  void end_of_lines() override;
  [[nodiscard]] bool expects_json() const override { return !xml_ && !joiner_.is_waiting(); }
  void read_json(const JsonText& text) override;

 private:
  // What the file has held so far. Words are a title at the top and a caption among grids, but in
  // a list of one puzzle a line they are a bad line.
  enum class Layout : std::uint8_t { kUnknown, kOneALine, kGrids };
  // A SadMan file has its givens under [Puzzle], and other sections that repeat the grid.
  enum class Section : std::uint8_t { kNone, kPuzzle, kOther };

  static bool holds_a_puzzle(std::string_view text);

  XmlElements::Sink xml_sink();
  void read_plain_line(const Line& line);
  void read_joined(const Line& line);
  void read_tall_row(std::string text, int line);
  void read_text(std::string_view text, int line);
  void read_row(Row row);
  void read_rule(std::string_view text, int line);
  void read_prose(std::string_view text, int line);
  void add_one_line(int line, Result<Puzzle> puzzle);
  bool enter_section(std::string_view text);
  void end_document();

  Layout layout_ = Layout::kUnknown;
  Section section_ = Section::kNone;
  QuotedLineJoiner joiner_{holds_a_puzzle};
  RowCollector grid_;
  std::optional<Row> rule_or_row_;  // The next row will tell which.
  std::optional<XmlElements> xml_;
  bool xml_has_games_ = false;
  int last_line_ = 0;
};

// Text that sets out to be one puzzle, such as a field of a table or of JSON.
[[nodiscard]] Result<Puzzle> read_one_puzzle(std::string_view text);

}  // namespace quadrille::sudoku
