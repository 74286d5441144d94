#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_cutter.h"
#include "io/reader.h"
#include "omok/formats/document.h"
#include "omok/formats/move_text.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {

// Reads every format, which it tells by the content: RenLib, .psq, SGF, JSON and move text.
class DocumentReader final : public LineReader<Document> {
 public:
  explicit DocumentReader(ReadOptions options)
      : options_(std::move(options)), move_text_(options_.setup(), options_.joins_lines) {}

  void feed(std::string_view bytes, Findings<Document>& out) override;
  void finish(Findings<Document>& out) override;

 protected:
  void read_line(const Line& line, Findings<Document>& out) override;
  void end_of_lines(Findings<Document>& out) override;

 private:
  enum class Format : std::uint8_t { kUnknown, kRenLib, kMoveText, kPsq, kSgf };

  [[nodiscard]] bool is_title(const Line& line);
  void hand_over(const Findings<std::string>& json_texts, Findings<Document>& out) const;
  void begin(Format format, int line, Findings<Document>& out);
  void keep(std::string_view text);
  void end_record(Findings<Document>& out);
  [[nodiscard]] Result<Document> parse_record() const;

  ReadOptions options_;
  MoveTextReader move_text_;
  Format format_ = Format::kUnknown;
  std::string record_;  // What has come of a record that spans lines.
  int first_line_ = 0;
  SgfScanner scanner_;
  JsonCutter json_;
  bool has_begun_ = false;
  std::optional<Found<Document>> title_;  // As the error that it is if no game follows.
};

// `format` is "psq", "sgf" or "moves". The main line must be a legal game. No line end follows.
[[nodiscard]] Result<std::string> write_document(const Document& document, std::string_view format);

}  // namespace quadrille::omok
