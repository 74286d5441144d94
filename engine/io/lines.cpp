#include "io/lines.h"

#include <algorithm>

namespace quadrille {

std::unexpected<Error> too_long() {
  return fail("input.too_long", "a line or record is longer than the limit of {limit} MiB",
              {{"limit", kLongestItem >> 20U}});
}

std::unexpected<Error> too_many_items() {
  return fail("input.too_many_items", "a line holds more than the limit of {limit} items",
              {{"limit", kMostItemsOnALine}});
}

void for_each_line(std::string_view text, int first_number,
                   const std::function<void(const Line&)>& sink) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    sink({text.substr(start, end - start), first_number++});
    start = end + 1;
  }
}

void LineSplitter::finish(const Sink& sink) {
  if (!partial_.empty()) end_line({}, sink);
}

void LineSplitter::feed(std::string_view text, const Sink& sink) {
  // Each kind of line end is searched for only once the last one found has been passed.
  std::size_t lf = text.find('\n');
  std::size_t cr = text.find('\r');
  std::size_t start = 0;
  for (std::size_t end = std::min(lf, cr); end != std::string_view::npos; end = std::min(lf, cr)) {
    const bool completes_crlf = after_cr_ && end == lf && end == start;
    if (!completes_crlf) end_line(text.substr(start, end - start), sink);
    after_cr_ = end == cr;
    start = end + 1;
    if (after_cr_) {
      cr = text.find('\r', start);
    } else {
      lf = text.find('\n', start);
    }
  }
  if (start < text.size()) {
    after_cr_ = false;
    hold(text.substr(start), sink);
  }
}

void LineSplitter::hold(std::string_view part, const Sink& sink) {
  if (skipping_) return;
  if (partial_.size() + part.size() <= kLongestItem) {
    partial_ += part;
    return;
  }
  partial_.clear();
  skipping_ = true;
  sink({.text = {}, .number = number_, .too_long = true});
}

void LineSplitter::end_line(std::string_view last_part, const Sink& sink) {
  std::string_view text = last_part;
  if (!partial_.empty() || last_part.size() > kLongestItem) {
    hold(last_part, sink);
    text = partial_;
  }
  // A byte-order mark starts a file, and so any line of files that were joined end to end.
  if (constexpr std::string_view kMark = "\uFEFF"; text.starts_with(kMark)) {
    text.remove_prefix(kMark.size());
  }
  if (!skipping_) sink({.text = text, .number = number_});
  partial_.clear();
  skipping_ = false;
  ++number_;
}

}  // namespace quadrille
