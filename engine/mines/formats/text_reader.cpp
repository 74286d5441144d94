#include "mines/formats/text_reader.h"

#include <utility>

#include "io/plain_text.h"

namespace quadrille::mines {
namespace {

// "30x16x99", the first line of a .mine file.
std::optional<Heading> parse_heading(std::string_view line) {
  const std::string text = to_lower(trim(line, " \t,;\""));
  const auto fields = words(text, "x/ \t");
  if (fields.size() != 3 || !text.contains('x')) return std::nullopt;
  const Heading heading{parse_int(fields[0]), parse_int(fields[1]), parse_int(fields[2])};
  return heading.width && heading.height && heading.mines ? std::optional(heading) : std::nullopt;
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

void TextReader::read_line(const Line& line, Findings<Document>& out) {
  const std::string_view text = trim(line.text, " \t\f\v\x1A");
  const bool follows_row = std::exchange(after_row_, false);
  if (is_blank_row(text)) return;

  if (rawvf_ ? RawvfParser::is_signature(text) : RawvfParser::is_header(text)) {
    end_item(out);
    rawvf_.emplace();
    first_line_ = line.number;
  }
  if (rawvf_) {
    rawvf_->add({text, line.number});
  } else if (const auto heading = parse_heading(text)) {
    begin_rows(*heading, line.number, out);
  } else if (text.starts_with('#') || is_remark(text) || (!follows_row && is_prose(text))) {
    if (!rows_ || !rows_->empty()) end_item(out);
    if (const auto start = parse_start(text)) start_ = start;
    if (first_title_line_ == 0) first_title_line_ = line.number;
  } else {
    add_row({text, line.number}, out);
  }
}

void TextReader::begin_rows(const Heading& heading, int line, Findings<Document>& out) {
  end_item(out);
  rows_.emplace(heading);
  first_line_ = line;
}

void TextReader::add_row(const Line& line, Findings<Document>& out) {
  if (surplus_ != Surplus::kNone) {
    if (std::exchange(surplus_, Surplus::kReported) == Surplus::kReported) return;
    out.push_back(
        {line.number, fail("mines.extra_rows", "there are more rows than the heading says")});
    return;
  }
  if (!rows_) begin_rows({.start = std::exchange(start_, std::nullopt)}, line.number, out);
  rows_->add(line.text, line.number);
  after_row_ = !rows_->is_full();
  if (!rows_->is_full()) return;
  end_item(out);
  surplus_ = Surplus::kWouldBe;
}

void TextReader::end_item(Findings<Document>& out) {
  surplus_ = Surplus::kNone;
  if (!rows_ && !rawvf_) return;
  out.push_back({first_line_, rows_ ? rows_->finish() : rawvf_->finish()});
  rows_.reset();
  rawvf_.reset();
  found_any_ = true;
}

void TextReader::end_of_lines(Findings<Document>& out) {
  end_item(out);
  if (!found_any_ && first_title_line_ != 0) out.push_back({first_title_line_, unknown_format()});
}

}  // namespace quadrille::mines
