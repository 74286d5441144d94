#pragma once

#include "core/record.h"
#include "io/reader.h"

namespace quadrille {

// Reads a file of Records of any game.
class RecordReader final : public Reader<Record> {
 public:
  RecordReader() : Reader({"record.unknown_file", "Records in JSON"}) {}

 protected:
  void read_line(const Line& line, Findings<Record>& out) override;
  void read_json(const JsonText& text, Findings<Record>& out) override;
};

}  // namespace quadrille
