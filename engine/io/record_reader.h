#pragma once

#include "io/json_reader.h"
#include "io/plain_text.h"
#include "io/reader.h"
#include "io/record_json.h"

namespace quadrille {

// Reads a file of Records of any game.
class RecordReader final : public Reader<Record> {
 public:
  RecordReader() : Reader({"record.unknown_file", "Records in JSON"}) {}

 protected:
  void read_line(const Line& line) override {
    if (!trim(line.text).empty() && !is_comment_line(line.text))
      read_json({line.number, line.text});
  }
  void read_json(const JsonText& text) override {
    read_json_items(text, is_record, read_record, out());
  }
};

}  // namespace quadrille
