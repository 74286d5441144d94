#include "omok/formats/files.h"

#include <algorithm>

#include "io/plain_text.h"
#include "omok/formats/psq.h"
#include "omok/formats/renlib.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

bool opens_sgf(std::string_view text) {
  const std::size_t first = text.find_first_not_of(kSpaces);
  return first != std::string_view::npos && text[first] == '(';
}

}  // namespace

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
  if (is_title(line)) return;
  std::string_view rest = line.text;
  // Several SGF games may share a line.
  int games = 0;
  while (format_ == Format::kSgf || (format_ == Format::kMoveText && opens_sgf(rest))) {
    if (++games > kMostItemsOnALine) {
      out.push_back({line.number, too_many_items()});
      return;
    }
    if (format_ != Format::kSgf) begin(Format::kSgf, line.number, out);
    const std::size_t length = scanner_.scan(rest);
    keep(rest.substr(0, length));
    keep("\n");
    rest.remove_prefix(length);
    if (!scanner_.is_complete()) return;
    end_record(out);
  }

  if (is_psq_header(rest)) begin(Format::kPsq, line.number, out);
  if (format_ == Format::kPsq) {
    keep(rest);
    keep("\n");
  } else if (options_.from_json && json_.wants(rest)) {
    move_text_.flush(out);
    Findings<std::string> texts;
    json_.read_line({rest, line.number}, texts);
    hand_over(texts, out);
  } else {
    move_text_.read_line(rest, line.number, out);
  }
}

void DocumentReader::end_of_lines(Findings<Document>& out) {
  end_record(out);
  if (!has_begun_ && title_) out.push_back(*title_);
}

// Words above the first game, none of which looks like a point. A program that converses is
// answered at once instead.
bool DocumentReader::is_title(const Line& line) {
  constexpr std::size_t kLongestTitle = 1000;
  const std::string_view text = trim(line.text);
  if (has_begun_ || text.starts_with('#') || is_remark(text)) return false;
  const auto is_point = [](std::string_view word) {
    return word.size() > 1 && is_letter(word[0]) && is_digit(word[1]);
  };
  has_begun_ = !options_.joins_lines || text.size() > kLongestTitle || is_psq_header(text) ||
               text.find_first_of("([{") == 0 ||
               std::ranges::any_of(words(text, " \t,;.|\"'"), is_point);
  if (has_begun_) return false;
  const auto moves = parse_points(text, options_.setup().size());
  if (!moves && !title_) title_ = {line.number, pass_on(moves)};
  has_begun_ = moves && !moves->empty();
  return !moves;
}

void DocumentReader::hand_over(const Findings<std::string>& json_texts,
                               Findings<Document>& out) const {
  const auto parse = [&](std::string_view text) { return options_.from_json(text, options_); };
  for (const auto& text : json_texts) out.push_back(parse_found<Document>(text, parse));
}

void DocumentReader::begin(Format format, int line, Findings<Document>& out) {
  end_record(out);
  format_ = format;
  first_line_ = line;
  scanner_ = {};
}

void DocumentReader::keep(std::string_view text) {
  if (record_.size() <= kLongestItem) record_ += text;
}

void DocumentReader::end_record(Findings<Document>& out) {
  move_text_.flush(out);
  Findings<std::string> texts;
  json_.finish(texts);
  hand_over(texts, out);
  if (format_ == Format::kMoveText) return;
  Found<Document> found{.line = std::max(first_line_, 1), .item = parse_record()};
  if (!found.item && found.item.error().line > 0) found.item.error().line += found.line - 1;
  out.push_back(std::move(found));
  record_.clear();
  format_ = Format::kMoveText;
}

Result<Document> DocumentReader::parse_record() const {
  if (record_.size() > kLongestItem) return too_long();
  if (format_ == Format::kRenLib) return read_renlib(record_, options_);
  return format_ == Format::kPsq ? read_psq(record_, options_) : read_sgf(record_, options_);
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
