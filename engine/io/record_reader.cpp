#include "io/record_reader.h"

#include "io/json_reader.h"
#include "io/plain_text.h"
#include "io/record_json.h"

namespace quadrille {

void RecordReader::read_line(const Line& line, Findings<Record>& out) {
  if (!trim(line.text).empty() && !is_remark(line.text)) read_json({line.number, line.text}, out);
}

void RecordReader::read_json(const JsonText& text, Findings<Record>& out) {
  read_json_items(text, is_record, read_record, out);
}

}  // namespace quadrille
