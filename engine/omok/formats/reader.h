#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/reader.h"
#include "omok/formats/document.h"
#include "omok/formats/move_text.h"
#include "omok/formats/renjunet.h"
#include "omok/formats/sgf.h"

namespace quadrille::omok {

// Reads every format, which it tells by the content.
class DocumentReader final : public Reader<Document> {
 public:
  explicit DocumentReader(ReadOptions options);

  [[nodiscard]] bool takes_bytes(std::string_view start) const override;

 protected:
  [[nodiscard]] bool is_binary(std::string_view start) const override;
  [[nodiscard]] Result<Document> read_binary(std::string_view file) const override;
  void read_line(const Line& line) override;
  void end_of_lines() override;
  [[nodiscard]] bool expects_json() const override { return !xml_ && format_ == Format::kNone; }
  void read_json(const JsonText& text) override;

 private:
  // Of the record that is being collected, if it is one that spans lines.
  enum class Format : std::uint8_t { kNone, kPsq, kSgf, kPlayOkTags, kPlayOkMoves };

  XmlElements::Sink xml_sink();
  [[nodiscard]] bool is_title(const Line& line);
  void begin(Format format, int line);
  void keep_line(std::string_view text);
  void end_record();

  ReadOptions options_;
  MoveTextReader move_text_;
  Format format_ = Format::kNone;
  std::string record_;
  int first_line_ = 0;
  SgfScanner scanner_;
  std::optional<XmlElements> xml_;
  RenjuNetDatabase database_;
  bool has_begun_ = false;
};

}  // namespace quadrille::omok
