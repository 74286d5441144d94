#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "io/json_lines.h"
#include "io/lines.h"
#include "io/unknown_format.h"

namespace quadrille {

// Reads one file as it arrives, so that a batch streams and a program can converse. An item is
// handed over as soon as it is complete, and a bad one never costs the rest. A file that is of no
// known format gets one error.
template <class Item>
class Reader {
 public:
  virtual ~Reader() = default;

  // Whether a file that starts so must be fed as it is. Any other is fed as UTF-8.
  [[nodiscard]] virtual bool takes_bytes(std::string_view /*start*/) const { return false; }

  void feed(std::string_view piece, FoundItems<Item>& out) {
    out_ = &out;
    if (is_text_) return splitter_.feed(piece, line_sink());
    if (held_.size() <= kLongestItem) held_ += piece;
    if (held_.size() > kLongestSignature || trim(held_).size() >= signature_length_) begin();
  }

  void finish(FoundItems<Item>& out) {
    out_ = &out;
    if (!is_text_) begin();
    if (!is_text_) return emit(0, held_.size() > kLongestItem ? too_long() : read_binary(held_));
    splitter_.finish(line_sink());
    const std::size_t before = out.size();
    json_.finish(json_sink());
    end_of_lines();
    if (title_ && !has_found_ && out.size() == before) out.push_back(*std::move(title_));
  }

 protected:
  // `signature_length` bytes tell a binary format from text.
  explicit Reader(KnownFormats formats, std::size_t signature_length = 0)
      : formats_(formats), signature_length_(signature_length) {}

  virtual void read_line(const Line& line) = 0;
  virtual void end_of_lines() {}
  // Lines that are JSON go to `read_json` instead, a value at a time, wherever one may begin.
  [[nodiscard]] virtual bool expects_json() const { return true; }
  virtual void read_json(const JsonText& text) = 0;
  // A binary file is one item.
  [[nodiscard]] virtual bool is_binary(std::string_view /*start*/) const { return false; }
  [[nodiscard]] virtual Result<Item> read_binary(std::string_view file) const {
    return unknown_format(formats_, file);
  }

  [[nodiscard]] FoundItems<Item>& out() { return *out_; }
  void emit(int line, Result<Item> item) { out_->emplace_back(line, std::move(item)); }

  // For words that may be a title. If no item ever comes, one such line gets its `error`, and
  // several are a file of no known format.
  void pass_over_title(int line, const Error& error) {
    if (title_) {
      title_->item = unknown_format(formats_);
    } else {
      title_ = {line, std::unexpected(error)};
    }
  }

 private:
  static constexpr std::size_t kLongestSignature = 4096;

  void begin() {
    is_text_ = !is_binary(held_);
    if (is_text_) splitter_.feed(std::exchange(held_, {}), line_sink());
  }

  LineSplitter::Sink line_sink() {
    return [this](const Line& line) {
      if (!line.text.empty() && !std::exchange(has_begun_, true) && is_foreign(line.text)) {
        is_refused_ = true;
        emit(line.number, unknown_format(formats_, line.text));
      }
      if (is_refused_) return;
      const std::size_t before = out().size();
      if (line.too_long) {
        emit(line.number, too_long());
      } else if (!expects_json()) {
        read_line(line);
      } else if (!json_.read_line(line, json_sink())) {
        read_list_or_line(line);
      }
      has_found_ = has_found_ || out().size() > before;
    };
  }

  JsonLines::Sink json_sink() {
    return [this](const JsonText& text) {
      if (!is_foreign_list(text)) return read_json(text);
      for_each_line(*text.item, text.line, [this](const Line& line) { read_list_or_line(line); });
    };
  }

  void read_list_or_line(const Line& line) {
    const auto list = listed_texts(trim(line.text));
    if (list) return read_json({line.number, *list});
    read_line(line);
  }

  FoundItems<Item>* out_ = nullptr;  // Of the `feed` or `finish` that is running.
  KnownFormats formats_;
  std::size_t signature_length_;
  std::string held_;  // Until it is known to be text.
  LineSplitter splitter_;
  JsonLines json_;
  std::optional<Found<Item>> title_;
  bool is_text_ = false;
  bool has_begun_ = false;
  bool is_refused_ = false;
  bool has_found_ = false;
};

template <class Item>
[[nodiscard]] FoundItems<Item> read_all(Reader<Item>& reader, std::string_view bytes) {
  FoundItems<Item> found;
  reader.feed(bytes, found);
  reader.finish(found);
  return found;
}

// At most `count` items from the top of a file. A page offers only a few, and a file may hold
// millions.
template <class Item>
[[nodiscard]] FoundItems<Item> first_items(Reader<Item>& reader, std::string_view bytes,
                                           std::size_t count) {
  constexpr std::size_t kSlice = std::size_t{64} << 10U;
  FoundItems<Item> found;
  for (std::size_t at = 0; at < bytes.size() && found.size() < count; at += kSlice) {
    reader.feed(bytes.substr(at, kSlice), found);
  }
  if (found.size() < count) reader.finish(found);
  while (found.size() > count) found.pop_back();
  return found;
}

}  // namespace quadrille
