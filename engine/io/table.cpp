#include "io/table.h"

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/text.h"

namespace quadrille {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSeparators = ",;\t";
constexpr std::size_t kLongestJoined = 16'384;
constexpr std::size_t kLongestRow = 65'536;

using Syntax = boost::escaped_list_separator<char>;

// The quote that ends a field whose text starts at `from`. A doubled one is part of the text.
std::size_t closing_quote(std::string_view line, std::size_t from) {
  std::size_t quote = line.find('"', from);
  while (quote != kNowhere && line.substr(quote + 1).starts_with('"')) {
    quote = line.find('"', quote + 2);
  }
  return quote;
}

enum class LineEnd : std::uint8_t { kComplete, kInQuotes, kMalformed };

LineEnd ending_of(std::string_view line, bool starts_in_quotes) {
  for (bool in_quotes = starts_in_quotes;; in_quotes = false) {
    if (in_quotes || line.starts_with('"')) {
      const std::size_t quote = closing_quote(line, in_quotes ? 0 : 1);
      if (quote == kNowhere) return LineEnd::kInQuotes;
      line = trim(line.substr(quote + 1), " ");
      if (!line.empty() && !kSeparators.contains(line.front())) return LineEnd::kMalformed;
    }
    const std::size_t separator = line.find_first_of(kSeparators);
    if (separator == kNowhere) return LineEnd::kComplete;
    line.remove_prefix(separator + 1);
  }
}

bool opens_a_field(std::string_view line) {
  const bool is_comment = line.starts_with('#') || line.starts_with("//");
  return line.size() < kLongestJoined && !is_comment && line.contains('"') &&
         ending_of(line, false) == LineEnd::kInQuotes;
}

}  // namespace

std::optional<Fields> table_row(std::string_view line, bool (*fit)(const Fields&)) {
  if (const auto text = trim(line); text.size() > 1 && text.front() == '|' && text.back() == '|') {
    line = text.substr(1, text.size() - 2);
  }
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (!line.contains(separator) || line.size() > kLongestRow) continue;
    const Syntax syntax("", concat(separator), "\"");
    Fields fields;
    for (const std::string& field :
         boost::tokenizer<Syntax, std::string_view::iterator>(line, syntax)) {
      fields.push_back(plain_number(trim(field, " \t'")));
    }
    if (fit(fields)) return fields;
  }
  return std::nullopt;
}

std::string plain_number(std::string_view field) {
  const auto number =
      std::ranges::all_of(field, is_digit) ? std::nullopt : parse_whole_number(field);
  return number ? concat(*number) : concat(field);
}

std::optional<int> parse_whole_number(std::string_view field) {
  constexpr int kMostDigits = 9;
  const std::size_t e = std::min(field.find_first_of("eE"), field.size());
  const std::string_view power = e == field.size() ? "+0" : field.substr(e + 1);
  const auto shift = power.starts_with('+') ? parse_int(power.substr(1)) : std::nullopt;
  if (!shift || *shift < 0 || *shift > kMostDigits) return std::nullopt;

  std::string digits(field.substr(0, e));
  const std::size_t point = std::min(digits.find_first_of(".,"), digits.size());
  digits.erase(point, 1);
  const std::size_t whole = point + static_cast<std::size_t>(*shift);
  if (point == 0 || !is_digit(digits.front()) || digits.find_first_not_of('0', whole) != kNowhere) {
    return std::nullopt;
  }
  digits.resize(whole, '0');
  return parse_int(digits);
}

std::vector<int> numbers_in(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const std::string_view word : words(text, separators)) {
    const auto number = parse_int(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void QuotedLineJoiner::feed(const Line& line, const Sink& sink) {
  if (is_waiting()) {
    const LineEnd ending = ending_of(line.text, true);
    if (ending != LineEnd::kMalformed && held_.size() + line.text.size() < kLongestJoined &&
        !holds_item_(line.text.substr(0, closing_quote(line.text, 0)))) {
      held_ += concat('\n', line.text);
      if (ending == LineEnd::kComplete) sink({std::exchange(held_, {}), first_line_});
      return;
    }
    finish(sink);
  }
  if (!opens_a_field(line.text)) return sink(line);
  held_ = line.text;
  first_line_ = line.number;
}

void QuotedLineJoiner::finish(const Sink& sink) {
  if (is_waiting()) for_each_line(std::exchange(held_, {}), first_line_, sink);
}

}  // namespace quadrille
