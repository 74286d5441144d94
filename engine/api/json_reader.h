#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "api/json.h"
#include "core/json_cutter.h"
#include "core/reader.h"

namespace quadrille::api {

// Reads JSON Lines, and whatever else JsonCutter can cut into objects. Each becomes an item at
// once, since parsed JSON is many times the size of its text.
template <class Item>
class JsonReader final : public LineReader<Item> {
 public:
  using Convert = Result<Item> (*)(const Json&);

  explicit JsonReader(Convert convert) : convert_(convert) {}

 protected:
  void read_line(const Line& line, Findings<Item>& out) override {
    cutter_.read_line(line, texts_);
    hand_over(out);
  }
  void end_of_lines(Findings<Item>& out) override {
    cutter_.finish(texts_);
    hand_over(out);
  }

 private:
  void hand_over(Findings<Item>& out) {
    const auto parse = [&](std::string_view text) { return parse_json(text).and_then(convert_); };
    for (const auto& text : std::exchange(texts_, {}))
      out.push_back(parse_found<Item>(text, parse));
  }

  Convert convert_;
  JsonCutter cutter_;
  Findings<std::string> texts_;
};

}  // namespace quadrille::api
