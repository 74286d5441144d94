#pragma once

#include "core/record.h"
#include "io/json_lines.h"

namespace quadrille {

// Reads a file of Records of any game.
class RecordReader final : public Reader<Record> {
 public:
  RecordReader() : Reader({"record.unknown_file", "Records in JSON"}) {}

 protected:
  void read_line(const Line& line, Findings<Record>& out) override;
  void end_of_lines(Findings<Record>& out) override;

 private:
  JsonLines json_;
};

}  // namespace quadrille
