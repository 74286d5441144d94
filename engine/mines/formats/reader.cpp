#include "mines/formats/reader.h"

#include <algorithm>
#include <utility>

#include "io/plain_text.h"
#include "io/table.h"

namespace quadrille::mines {
namespace {

constexpr std::size_t kSignatureLength = 8;
constexpr std::size_t kLongestSizeLine = 64;

// "3 5" or "3 5 1", as programming exercises begin a field: its rows, columns and perhaps mines.
std::vector<int> size_numbers(std::string_view line) {
  const auto numbers = numbers_in(line.substr(0, kLongestSizeLine), " \t,;xX\"");
  const bool fits = (numbers.size() == 2 || numbers.size() == 3) && std::ranges::min(numbers) >= 0;
  return fits ? numbers : std::vector<int>();
}

// "30x16x99", the first line of a .mine file.
std::optional<Heading> parse_heading(std::string_view line) {
  const std::string text = to_lower(trim(line, " \t,;\""));
  const auto numbers = numbers_in(text, "x/ \t");
  if (numbers.size() != 3 || !text.contains('x')) return std::nullopt;
  return Heading{numbers[0], numbers[1], numbers[2]};
}

// "# start 3,4, ...", as `mines generate` writes it.
std::optional<Pos> parse_start(std::string_view comment) {
  const auto fields = words(comment, "#, \t");
  if (fields.size() < 3 || to_lower(fields[0]) != "start") return std::nullopt;
  const auto col = parse_int(fields[1]);
  const auto row = parse_int(fields[2]);
  return col && row ? std::optional(Pos{*col, *row}) : std::nullopt;
}

}  // namespace

FileReader::FileReader() : Reader(kKnownFormats, kSignatureLength) {}

void FileReader::read_line(const Line& line) {
  const std::string_view text = trim(line.text, " \t\f\v\x1A");
  const bool follows_row = std::exchange(after_row_, false);
  if (is_blank_row(text)) {
    if (rows_ && rows_->ends_at_blank_line()) end_item();
    return;
  }

  if (rawvf_ ? RawvfParser::is_signature(text) : RawvfParser::is_header(text)) {
    end_item();
    rawvf_.emplace();
    first_line_ = line.number;
  }
  if (rawvf_) {
    rawvf_->add({text, line.number});
  } else if (const auto heading = parse_heading(text)) {
    begin_rows(*heading, line.number);
  } else if (text.starts_with('#') || is_comment_line(text) || (!follows_row && is_prose(text))) {
    if (!rows_ || !rows_->empty()) end_item();
    if (const auto start = parse_start(text)) start_ = start;
    pass_over_title(line.number, unknown_format(kKnownFormats).error());
  } else if (!rows_ && size_line_.empty() && !size_numbers(text).empty()) {
    size_line_ = text;
    first_line_ = line.number;
    after_row_ = true;
  } else {
    settle_size_line(text);
    if (rows_ && !follows_row && rows_->ends_before(text)) end_item();
    add_row({text, line.number});
  }
}

void FileReader::begin_rows(const Heading& heading, int line) {
  end_item();
  rows_.emplace(heading);
  first_line_ = line;
}

// A row has as many cells as the next, and is spaced as that is.
void FileReader::settle_size_line(std::string_view next_row) {
  if (size_line_.empty()) return;
  const std::string line = std::exchange(size_line_, {});
  const std::vector<int> numbers = size_numbers(line);
  const auto width = static_cast<int>(cells_of_row(next_row).size());
  if (next_row.empty() && std::ranges::max(numbers) == 0) return;  // "0 0" ends a list of fields.
  if (next_row.empty() ||
      (width == std::ssize(cells_of_row(line)) && std::cmp_not_equal(width, next_row.size()))) {
    return add_row({line, first_line_});
  }
  const bool width_first = width != numbers[1] && (width == numbers[0] || line.contains('x'));
  begin_rows({.width = numbers[width_first ? 0 : 1],
              .height = numbers[width_first ? 1 : 0],
              .mines = numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt,
              .start = std::exchange(start_, std::nullopt)},
             first_line_);
}

void FileReader::add_row(const Line& line) {
  if (surplus_ != Surplus::kNone) {
    if (std::exchange(surplus_, Surplus::kReported) == Surplus::kReported) return;
    return emit(line.number, fail("mines.extra_rows", "there are more rows than the heading says"));
  }
  if (!rows_) begin_rows({.start = std::exchange(start_, std::nullopt)}, line.number);
  rows_->add(line.text, line.number);
  after_row_ = !rows_->is_full();
  if (!rows_->is_full()) return;
  end_item();
  surplus_ = Surplus::kWouldBe;
}

void FileReader::end_item() {
  settle_size_line({});
  surplus_ = Surplus::kNone;
  if (!rows_ && !rawvf_) return;
  emit(first_line_, rows_ ? rows_->finish() : rawvf_->finish());
  rows_.reset();
  rawvf_.reset();
}

}  // namespace quadrille::mines
