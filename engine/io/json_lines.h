#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/lines.h"

namespace quadrille {

using JsonText = Found<std::string_view>;

// The next bracket, comma or colon that is in no string, or the text's length.
[[nodiscard]] std::size_t find_json_mark(std::string_view text, std::size_t from);

// Whether it is brackets without any field, which other languages write too, and is no JSON.
[[nodiscard]] bool is_foreign_list(const JsonText& text);

// A line of a program that lists texts, such as `boards = ['...', '...',]`, as JSON. It would
// otherwise pass for a table's row, of which only one field counts.
[[nodiscard]] std::optional<std::string> listed_texts(std::string_view line);

// Groups a file's lines into JSON values, however they are spread out. A list of objects is handed
// over an object at a time, so that it streams and a damaged one costs no other.
class JsonLines {
 public:
  using Sink = std::function<void(const JsonText&)>;

  // False if the line is no part of JSON, for a file that may hold other formats too.
  bool read_line(const Line& line, const Sink& sink);
  void finish(const Sink& sink);

 private:
  [[nodiscard]] bool continues(std::string_view line) const;
  [[nodiscard]] std::string_view take(std::string_view text, const Sink& sink);
  void end_value(const Sink& sink);

  std::string value_;
  std::string open_;  // The brackets of `value_` that are yet to be closed.
  std::size_t indent_ = 0;
  int first_line_ = 0;
  bool is_spread_ = false;  // Its first line is a bracket alone, as printers write it.
  bool may_be_list_ = false;
  bool in_list_ = false;
};

}  // namespace quadrille
