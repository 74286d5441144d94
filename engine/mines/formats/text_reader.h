#pragma once
#include <cstdint>
#include <optional>

#include "io/reader.h"
#include "mines/formats/rawvf.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {

// Reads plain grids, .mine positions and RAWVF replays. Blank lines mean nothing, so that they can
// be anywhere: a heading, a title or a line that starts with # begins the next item.
class TextReader final : public LineReader<Document> {
 protected:
  void read_line(const Line& line, Findings<Document>& out) override;
  void end_of_lines(Findings<Document>& out) override;

 private:
  // Rows below a grid that already has the height of its heading.
  enum class Surplus : std::uint8_t { kNone, kWouldBe, kReported };

  void begin_rows(const Heading& heading, int line, Findings<Document>& out);
  void add_row(const Line& line, Findings<Document>& out);
  void end_item(Findings<Document>& out);

  std::optional<Rows> rows_;
  std::optional<RawvfParser> rawvf_;
  std::optional<Pos> start_;  // From a comment, for the grid below it.
  int first_line_ = 0;
  int first_title_line_ = 0;
  Surplus surplus_ = Surplus::kNone;
  bool after_row_ = false;
  bool found_any_ = false;
};

}  // namespace quadrille::mines
