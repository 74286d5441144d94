#pragma once

#include <string>
#include <string_view>

#include "core/reader.h"
#include "sudoku/formats/puzzle.h"

namespace quadrille::sudoku {

// Reads one OpenSudoku document, of version 1 or 2. It only cuts the text into tags and hands each
// <game> to the XML parser by itself, so that a file of any size streams, and a damaged tag or a
// missing end costs no other game.
class OpenSudokuReader {
 public:
  void read_line(const Line& line, Findings<Puzzle>& out);
  // Says what is missing, if anything, once the document or the file has ended.
  void finish(Findings<Puzzle>& out) const;

  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  // Each of these takes what it can from the front of `text`.
  void find_markup(std::string_view& text);
  void skip_markup(std::string_view& text);
  void read_tag(std::string_view& text, Findings<Puzzle>& out);

  void end_tag(Findings<Puzzle>& out);
  void refuse_the_rest(const std::unexpected<Error>& cause, Findings<Puzzle>& out);

  int line_ = 0;
  int depth_ = 0;
  bool has_games_ = false;
  bool refused_ = false;
  bool ended_ = false;

  std::string_view skipping_to_;  // The end of the comment or the like that is being passed over.
  std::string tag_;               // So far; empty between tags.
  int tag_line_ = 0;
  char quote_ = '\0';  // Of the attribute's value that `tag_` ends in.
};

}  // namespace quadrille::sudoku
