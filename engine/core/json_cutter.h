#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/reader.h"

namespace quadrille {

// The items of one line are all held at once.
inline constexpr int kMostItemsOnALine = 250'000;

[[nodiscard]] std::unexpected<Error> too_many_items();

// Cuts a file into the texts of its JSON objects, for another to parse. They may stand one a line,
// be spread out as an editor or `jq` does it, or be the elements of one list.
class JsonCutter {
 public:
  // Whether the line begins or continues JSON, for a file that may hold other formats too.
  [[nodiscard]] bool wants(std::string_view line) const;
  void read_line(const Line& line, Findings<std::string>& out);
  void finish(Findings<std::string>& out);

 private:
  [[nodiscard]] std::string_view past_punctuation(std::string_view text);
  [[nodiscard]] std::string_view read_object(std::string_view text, Findings<std::string>& out);
  [[nodiscard]] std::size_t object_end(std::string_view text);
  void end_object(Findings<std::string>& out);

  std::string object_;
  std::ptrdiff_t depth_ = 0;  // Of braces.
  int first_line_ = 0;
  bool in_list_ = false;
};

// Parses a text that was cut out, and counts an error's line from the top of the file.
template <class Item>
[[nodiscard]] Found<Item> parse_found(const Found<std::string>& text, const auto& parse) {
  Found<Item> found{text.line, text.item.and_then(parse)};
  if (!found.item && found.item.error().line != 0) found.item.error().line += text.line - 1;
  return found;
}

}  // namespace quadrille
