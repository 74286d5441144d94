#include "io/record_reader.h"

#include "io/json_reader.h"
#include "io/plain_text.h"
#include "io/record_json.h"

namespace quadrille {
namespace {

JsonLines::Sink records_into(Findings<Record>& out) {
  return [&out](const JsonText& text) { read_json_items(text, is_record, read_record, out); };
}

}  // namespace

void RecordReader::read_line(const Line& line, Findings<Record>& out) {
  const auto sink = records_into(out);
  if (json_.read_line(line, sink) || trim(line.text).empty() || is_remark(line.text)) return;
  sink({line.number, line.text});
}

void RecordReader::end_of_lines(Findings<Record>& out) { json_.finish(records_into(out)); }

}  // namespace quadrille
