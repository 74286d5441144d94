#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/reader.h"
#include "omok/formats/document.h"

namespace quadrille::omok {

// Move text has a game on each line. But people also wrap one game over several lines, or number
// its moves down the page, so a paragraph that reads as one such game may be taken as one. A
// comment that is a setup, such as "# 17 renju", holds for the games below it.
class MoveTextReader {
 public:
  explicit MoveTextReader(const ReadOptions& options)
      : setup_(options.setup()), joins_lines_(options.joins_lines), overrule_(options.overrule) {}

  void read_line(std::string_view text, int number, FoundItems<Document>& out);
  // Ends the paragraph.
  void flush(FoundItems<Document>& out);

 private:
  struct HeldLine {
    int number;
    std::vector<Point> moves;
    std::optional<StatedEnd> end;
  };

  [[nodiscard]] std::vector<Point> held_moves() const;
  [[nodiscard]] bool joins_legally();
  [[nodiscard]] bool looks_wrapped() const;
  void read_comment(std::string_view text, FoundItems<Document>& out);
  void release(const HeldLine& line, FoundItems<Document>& out) const;
  void release_separately(FoundItems<Document>& out);

  Setup setup_;
  bool joins_lines_;
  bool overrule_;
  bool separate_ = false;  // This paragraph has turned out to hold a game a line.
  bool numbered_ = false;  // Its lines carry on each other's move numbers.
  std::vector<HeldLine> held_;
  std::optional<State> joined_;  // After the held lines, unless they are numbered.
};

}  // namespace quadrille::omok
