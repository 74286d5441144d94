#include "omok/formats/reader.h"

#include <algorithm>

#include "io/plain_text.h"
#include "omok/formats/names.h"
#include "omok/formats/programs.h"
#include "omok/rules/notation.h"

namespace quadrille::omok {
namespace {

constexpr KnownFormats kKnownFormats{
    "omok.unknown_file", "moves such as h8i9, SGF, .psq, RenLib, RenjuNet, PlayOK and JSON"};

bool opens_sgf(std::string_view text) { return trim(text).starts_with('('); }

}  // namespace

DocumentReader::DocumentReader(ReadOptions options)
    : Reader(kKnownFormats, 2), options_(std::move(options)), move_text_(options_) {}

// An SGF game may name a code page of its own.
bool DocumentReader::takes_bytes(std::string_view start) const {
  return is_renlib(start) || start.contains("CA[");
}

bool DocumentReader::is_binary(std::string_view start) const { return is_renlib(start); }

Result<Document> DocumentReader::read_binary(std::string_view file) const {
  return read_renlib(file, options_);
}

void DocumentReader::read_line(const Line& line) {
  if (!has_begun_ && XmlElements::is_start(line.text, "database")) {
    has_begun_ = true;
    xml_.emplace(RenjuNetDatabase::kElements, "omok.bad_xml");
    pass_over_title(line.number, unknown_format(kKnownFormats).error());
  }
  if (xml_) return xml_->read_line(line, xml_sink());
  if (is_title(line)) return;

  std::string_view rest = line.text;
  // Several SGF games may share a line.
  for (int games = 1; format_ == Format::kSgf || (format_ == Format::kNone && opens_sgf(rest));
       ++games) {
    if (games > kMostItemsOnALine) return emit(line.number, too_many_items());
    if (format_ != Format::kSgf) begin(Format::kSgf, line.number);
    const std::size_t length = scanner_.scan(rest);
    keep_line(rest.substr(0, length));
    rest.remove_prefix(length);
    if (!scanner_.is_complete()) return;
    end_record();
  }

  const bool is_tag = format_ != Format::kPsq && is_playok_tag(rest);
  if (is_psq_header(rest)) begin(Format::kPsq, line.number);
  if (is_tag && format_ != Format::kPlayOkTags) begin(Format::kPlayOkTags, line.number);
  if (!is_tag && format_ == Format::kPlayOkTags && !trim(rest).empty())
    format_ = Format::kPlayOkMoves;
  if (format_ != Format::kNone) {
    keep_line(rest);
    if (format_ == Format::kPlayOkMoves && take_stated_end(rest)) end_record();
  } else {
    move_text_.read_line(rest, line.number, out());
  }
}

void DocumentReader::end_of_lines() {
  if (xml_) xml_->finish(xml_sink());
  end_record();
}

XmlElements::Sink DocumentReader::xml_sink() {
  return [this](const Found<XmlElement>& found) { database_.add(found, options_, out()); };
}

// Words above the first game, none of which looks like a point. A program that converses is
// answered at once instead.
bool DocumentReader::is_title(const Line& line) {
  constexpr std::size_t kLongestTitle = 1000;
  const std::string_view text = trim(line.text);
  if (has_begun_ || text.empty() || text.starts_with('#') || is_comment_line(text)) return false;
  const auto is_point = [](std::string_view word) {
    return word.size() > 1 && is_letter(word[0]) && is_digit(word[1]);
  };
  has_begun_ = !options_.joins_lines || text.size() > kLongestTitle || is_psq_header(text) ||
               text.find_first_of("([{") == 0 ||
               std::ranges::any_of(words(text, " \t,;.|\"'"), is_point);
  if (has_begun_) return false;
  const auto moves = parse_points(text, options_.setup().size());
  if (!moves)
    pass_over_title(line.number,
                    is_utf8(text) ? moves.error() : unknown_format(kKnownFormats).error());
  has_begun_ = moves && !moves->empty();
  return !moves;
}

void DocumentReader::begin(Format format, int line) {
  end_record();
  format_ = format;
  first_line_ = line;
  scanner_ = {};
}

void DocumentReader::keep_line(std::string_view text) {
  if (record_.size() <= kLongestItem) record_.append(text).push_back('\n');
}

void DocumentReader::end_record() {
  move_text_.flush(out());
  const Format format = std::exchange(format_, Format::kNone);
  if (format == Format::kNone) return;
  const auto read =
      format == Format::kSgf ? read_sgf : (format == Format::kPsq ? read_psq : read_playok);
  Result<Document> document = record_.size() > kLongestItem ? too_long() : read(record_, options_);
  if (!document && document.error().line > 0) document.error().line += first_line_ - 1;
  emit(first_line_, std::move(document));
  record_.clear();
}

}  // namespace quadrille::omok
