#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/lines.h"

// What spreadsheets and data tools do to a table when they save it as text.
namespace quadrille {

using Fields = std::vector<std::string>;

// A line as the row of a spreadsheet or a Markdown table, with whole numbers in plain digits. Its
// separator is the first of tab, semicolon, comma and bar that gives fields which `fit`.
[[nodiscard]] std::optional<Fields> table_row(std::string_view line, bool (*fit)(const Fields&));

// "7.00" and "7E+00" are "7". Anything else stays.
[[nodiscard]] std::string plain_number(std::string_view field);

// A whole number in any number format: "7", "7.", "7.00", "7,00" or "0.7E+01".
[[nodiscard]] std::optional<int> parse_whole_number(std::string_view field);

// The numbers between the separators, or none if anything else is there.
[[nodiscard]] std::vector<int> numbers_in(std::string_view text, std::string_view separators);

// Joins the lines over which a quoted field runs into one Line, with '\n' between them. A quote may
// also be a slip or a ditto mark. So lines are handed on singly after all if the field is not
// properly closed soon, or if it would swallow a line that holds an item.
class QuotedLineJoiner {
 public:
  using Sink = std::function<void(const Line&)>;

  explicit QuotedLineJoiner(bool (*holds_item)(std::string_view)) : holds_item_(holds_item) {}

  void feed(const Line& line, const Sink& sink);
  void finish(const Sink& sink);

  [[nodiscard]] bool is_waiting() const { return !held_.empty(); }

 private:
  bool (*holds_item_)(std::string_view);
  std::string held_;
  int first_line_ = 0;
};

}  // namespace quadrille
