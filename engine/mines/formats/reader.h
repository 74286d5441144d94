#pragma once
#include <cstdint>
#include <memory>
#include <string>

#include "io/reader.h"
#include "mines/formats/document.h"

namespace quadrille::mines {

// Reads a file of any Minesweeper format, which it tells from the first bytes.
class FileReader final : public Reader<Document> {
 public:
  // The engine knows no JSON. A caller that does hands in the reader for files that hold it.
  explicit FileReader(std::unique_ptr<Reader<Document>> json_reader = nullptr)
      : json_reader_(std::move(json_reader)) {}

  void feed(std::string_view bytes, Findings<Document>& out) override;
  void finish(Findings<Document>& out) override;

 private:
  enum class Kind : std::uint8_t { kUndecided, kText, kBinary, kTooLong };

  void decide(Findings<Document>& out);

  Kind kind_ = Kind::kUndecided;
  std::string held_;
  std::unique_ptr<Reader<Document>> json_reader_;
  std::unique_ptr<Reader<Document>> text_reader_;
};

}  // namespace quadrille::mines
