#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mines/formats/document.h"

// Boards and positions as rows of characters, which every text format is made of.
namespace quadrille::mines {

// What a header says about the rows that follow it.
struct Heading {
  std::optional<int> width;
  std::optional<int> height;
  std::optional<int> mines;
  std::optional<Pos> start;
};

// Collects rows, and stops at the first fault.
class Rows {
 public:
  explicit Rows(Heading heading = {});

  // A row without cells is dropped.
  void add(std::string_view text, int line = 0);

  // A blank line may also be a stray one. It ends a board of a usual shape, and is else noted.
  [[nodiscard]] bool ends_at_blank_line();
  // Whether a row below a blank line is too different to be of this board.
  [[nodiscard]] bool ends_before(std::string_view row) const;

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] bool is_full() const { return count_ == heading_.height; }
  // A board if there is a `*` in it, else a position.
  [[nodiscard]] Result<Document> finish() const;

 private:
  [[nodiscard]] bool could_be_several() const;
  [[nodiscard]] Result<void> check(std::string_view cells) const;
  [[nodiscard]] Result<Document> to_board(Size size) const;
  [[nodiscard]] Result<Document> to_position(Size size) const;

  Heading heading_;
  int count_ = 0;
  std::string cells_;
  std::vector<int> gaps_;  // How many rows stand above each run of blank lines.
  std::optional<Error> fault_;
};

// Without the spaces, commas and the like between them, or a table's annotations beside them.
[[nodiscard]] std::string cells_of_row(std::string_view line);
// Whether a line is words, such as a title, rather than a row with a slip in it.
[[nodiscard]] bool is_prose(std::string_view line);
[[nodiscard]] bool is_blank_row(std::string_view line);

// `*` for a mine and `.` for a safe cell.
[[nodiscard]] std::vector<std::string> rows_of(const Layout& layout);
// Digits, `F` for a flag and `covered` for the rest.
[[nodiscard]] std::vector<std::string> rows_of(const Position& position, char covered = '.');

}  // namespace quadrille::mines
