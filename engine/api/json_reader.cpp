#include "api/json_reader.h"

#include <utility>

namespace quadrille::api {

void JsonReader::read_line(const Line& line, Findings<Json>& out) {
  cutter_.read_line(line, texts_);
  hand_over(out);
}

void JsonReader::end_of_lines(Findings<Json>& out) {
  cutter_.finish(texts_);
  hand_over(out);
}

void JsonReader::hand_over(Findings<Json>& out) {
  for (const auto& text : std::exchange(texts_, {}))
    out.push_back(parse_found<Json>(text, parse_json));
}

}  // namespace quadrille::api
