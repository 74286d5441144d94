#include "api/json_reader.h"

namespace quadrille::api {

// Printers that spread a value out put its outer braces alone at the start of their lines. Any
// other line stands for itself, so one cut-off line of JSON Lines does not swallow the next.
void JsonReader::read_line(const Line& line, Findings<Json>& out) {
  const std::string_view text = trim(line.text);
  if (line.text.starts_with('{')) end_of_lines(out);
  if (pending_.empty() && !skipping_) {
    if (text.empty()) return;
    first_line_ = line.number;
    if (text != "{") {
      out.push_back({line.number, parse_json(line.text)});
      return;
    }
  }
  if (!skipping_) pending_.append(line.text).append("\n");
  if (pending_.size() > kLongestItem) {
    out.push_back({first_line_, too_long()});
    pending_.clear();
    skipping_ = true;
  }
  if (line.text.starts_with('}')) end_of_lines(out);
}

void JsonReader::end_of_lines(Findings<Json>& out) {
  skipping_ = false;
  if (pending_.empty()) return;
  auto json = parse_json(std::exchange(pending_, {}));
  if (!json && json.error().line != 0) json.error().line += first_line_ - 1;
  out.push_back({first_line_, std::move(json)});
}

}  // namespace quadrille::api
