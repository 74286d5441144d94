#include "mines/formats/reader.h"

#include "core/json_cutter.h"
#include "mines/formats/binary.h"
#include "mines/formats/text_reader.h"

namespace quadrille::mines {
namespace {

constexpr std::size_t kBytesToDecide = 8;
constexpr std::size_t kBytesToSniff = 4096;

bool holds_json(std::string_view start) {
  const std::string text = decode_text(start.substr(0, kBytesToSniff));
  const auto opens_json = [](std::string_view line) { return JsonCutter().wants(line); };
  return std::ranges::any_of(words(text, "\r\n"), opens_json);
}

}  // namespace

void FileReader::feed(std::string_view bytes, Findings<Document>& out) {
  if (kind_ == Kind::kText) text_reader_->feed(bytes, out);
  if (kind_ == Kind::kText || kind_ == Kind::kTooLong) return;
  held_ += bytes;
  if (kind_ == Kind::kUndecided &&
      (held_.size() >= kBytesToSniff || trim(held_).size() >= kBytesToDecide)) {
    decide(out);
  }
  if (held_.size() > kLongestItem) {
    kind_ = Kind::kTooLong;
    out.push_back({0, too_long()});
  }
}

void FileReader::decide(Findings<Document>& out) {
  kind_ = is_binary(held_) ? Kind::kBinary : Kind::kText;
  if (kind_ == Kind::kBinary) return;
  text_reader_ =
      json_reader_ && holds_json(held_) ? std::move(json_reader_) : std::make_unique<TextReader>();
  text_reader_->feed(std::exchange(held_, {}), out);
}

void FileReader::finish(Findings<Document>& out) {
  if (kind_ == Kind::kUndecided) decide(out);
  if (kind_ == Kind::kText) text_reader_->finish(out);
  if (kind_ == Kind::kBinary) out.push_back({0, read_binary(held_)});
}

}  // namespace quadrille::mines
