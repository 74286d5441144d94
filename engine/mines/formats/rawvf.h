#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/lines.h"
#include "mines/formats/mouse.h"
#include "mines/formats/rows.h"

namespace quadrille::mines {

// One RAWVF replay, a line at a time: "Key: value" lines, the rows after "Board:", then "Events:".
class RawvfParser {
 public:
  // Whether the line can only be of a RAWVF header, and whether it is the first of one.
  [[nodiscard]] static bool is_header(std::string_view line);
  [[nodiscard]] static bool is_signature(std::string_view line);

  void add(const Line& line);
  [[nodiscard]] Result<Document> finish() const;

 private:
  void add_header(std::string_view key, std::string_view value);
  void add_event(const Line& line);

  Heading heading_;
  std::optional<Rows> rows_;
  bool in_events_ = false;
  Recording recording_;
  std::optional<std::int64_t> stated_time_;
  std::int64_t last_time_ = 0;
  int last_line_ = 0;
  std::size_t bytes_ = 0;
  std::optional<Error> fault_;
};

}  // namespace quadrille::mines
