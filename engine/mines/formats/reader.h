#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "io/reader.h"
#include "mines/formats/rawvf.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {

// Reads a file of any Minesweeper format, which it tells by the content. In text a heading, a title
// or a line that starts with # begins the next item.
class FileReader final : public Reader<Document> {
 public:
  FileReader();

  [[nodiscard]] bool takes_bytes(std::string_view start) const override;

 protected:
  [[nodiscard]] bool is_binary(std::string_view start) const override;
  [[nodiscard]] Result<Document> read_binary(std::string_view file) const override;
  void read_line(const Line& line) override;
  void end_of_lines() override { end_item(); }
  [[nodiscard]] bool expects_json() const override { return !rawvf_; }
  void read_json(const JsonText& text) override;

 private:
  // Rows below a grid that already has the height of its heading.
  enum class Surplus : std::uint8_t { kNone, kWouldBe, kReported };

  void begin_rows(const Heading& heading, int line);
  void settle_size_line(std::string_view next_row);
  void add_row(const Line& line);
  void end_item();

  std::optional<Rows> rows_;
  std::optional<RawvfParser> rawvf_;
  std::optional<Pos> start_;  // From a comment, for the grid below it.
  std::string size_line_;     // Or a first row of numbers. The next row will tell which.
  int first_line_ = 0;
  Surplus surplus_ = Surplus::kNone;
  bool after_row_ = false;
};

}  // namespace quadrille::mines
