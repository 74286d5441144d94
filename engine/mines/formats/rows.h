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

  // Spaces, commas and the like between cells are dropped, and so is a row of nothing else.
  void add(std::string_view text, int line = 0);

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] bool is_full() const { return count_ == heading_.height; }
  // A board if there is a `*` in it, else a position.
  [[nodiscard]] Result<Document> finish() const;

 private:
  [[nodiscard]] Result<void> check(std::string_view cells) const;
  [[nodiscard]] Result<Document> to_board(Size size) const;
  [[nodiscard]] Result<Document> to_position(Size size) const;

  Heading heading_;
  int count_ = 0;
  std::string cells_;
  std::optional<Error> fault_;
};

// Whether a line is words, such as a title, rather than a row with a slip in it.
[[nodiscard]] bool is_prose(std::string_view line);
[[nodiscard]] bool is_blank_row(std::string_view line);

// `*` for a mine and `.` for a safe cell.
[[nodiscard]] std::vector<std::string> rows_of(const Layout& layout);
// Digits, `F` for a flag and `covered` for the rest.
[[nodiscard]] std::vector<std::string> rows_of(const Position& position, char covered = '.');

}  // namespace quadrille::mines
