#include "omok/formats/files.h"

#include <algorithm>

#include "omok/formats/psq.h"
#include "omok/formats/renlib.h"
#include "omok/notation.h"

namespace quadrille::omok {

void DocumentReader::feed(std::string_view bytes, Findings<Document>& out) {
  if (format_ == Format::kRenLib) {
    keep(bytes);
  } else if (format_ != Format::kUnknown) {
    LineReader::feed(bytes, out);
  } else if (record_ += bytes; record_.size() >= 2) {
    format_ = is_renlib(record_) ? Format::kRenLib : Format::kMoveText;
    if (format_ == Format::kMoveText) LineReader::feed(std::exchange(record_, ""), out);
  }
}

void DocumentReader::finish(Findings<Document>& out) {
  if (format_ == Format::kUnknown) {
    format_ = Format::kMoveText;
    LineReader::feed(std::exchange(record_, ""), out);
  }
  LineReader::finish(out);
}

void DocumentReader::read_line(const Line& line, Findings<Document>& out) {
  std::string_view rest = line.text;
  // Several SGF games may share a line.
  while (format_ == Format::kSgf || (format_ == Format::kMoveText && trim(rest).starts_with('('))) {
    if (format_ != Format::kSgf) begin(Format::kSgf, line.number, out);
    const std::size_t length = scanner_.scan(rest);
    keep(rest.substr(0, length));
    keep("\n");
    rest.remove_prefix(length);
    if (!scanner_.is_complete()) return;
    end_record(out);
  }

  if (is_psq_header(rest)) {
    begin(Format::kPsq, line.number, out);
  } else if (format_ != Format::kPsq && options_.from_json &&
             (format_ == Format::kJson ? rest : trim(rest)).starts_with('{')) {
    begin(Format::kJson, line.number, out);
  }
  if (format_ == Format::kMoveText) {
    move_text_.read_line(rest, line.number, out);
    return;
  }
  keep(rest);
  keep("\n");
  open_braces_ += std::ranges::count(rest, '{') - std::ranges::count(rest, '}');
  // A line that breaks off must not swallow the next, so only a bare "{" may go on.
  const bool spans_lines = trim(std::string_view(record_).substr(0, record_.find('\n'))) == "{";
  if (format_ == Format::kJson && (open_braces_ <= 0 || !spans_lines)) end_record(out);
}

void DocumentReader::end_of_lines(Findings<Document>& out) { end_record(out); }

void DocumentReader::begin(Format format, int line, Findings<Document>& out) {
  end_record(out);
  format_ = format;
  first_line_ = line;
  scanner_ = {};
  open_braces_ = 0;
}

void DocumentReader::keep(std::string_view text) {
  if (record_.size() <= kLongestItem) record_ += text;
}

void DocumentReader::end_record(Findings<Document>& out) {
  move_text_.flush(out);
  if (format_ == Format::kMoveText) return;
  Found<Document> found{.line = std::max(first_line_, 1), .item = parse_record()};
  if (!found.item && found.item.error().line > 0) found.item.error().line += found.line - 1;
  out.push_back(std::move(found));
  record_.clear();
  format_ = Format::kMoveText;
}

Result<Document> DocumentReader::parse_record() const {
  if (record_.size() > kLongestItem) return too_long();
  switch (format_) {
    case Format::kRenLib: return read_renlib(record_, options_);
    case Format::kPsq: return read_psq(record_, options_);
    case Format::kSgf: return read_sgf(record_, options_);
    default: return options_.from_json(trim(record_), options_);
  }
}

Result<std::string> write_document(const Document& document, std::string_view format) {
  const auto state = document.play_out();
  if (!state) return pass_on(state);
  if (format != "sgf" && format != "psq" && format != "moves") {
    return fail("omok.unknown_format", "\"{format}\" is none of psq, sgf and moves",
                {{"format", format}});
  }
  if (format != "sgf" && (document.setup.has_stones() || document.setup.turn == Color::kWhite)) {
    return fail("omok.needs_sgf", "only SGF can hold a game that starts from a set-up position");
  }
  if (format == "moves") return join(to_text(state->moves, state->board.size()), "");

  std::string text = format == "sgf" ? write_sgf(document) : write_psq(document);
  if (!is_utf8(text)) {
    return fail("omok.unknown_encoding",
                "names or comments are in a code page that the file does not declare; name it, as "
                "in --encoding CP949 or --encoding CP1251");
  }
  return text;
}

}  // namespace quadrille::omok
