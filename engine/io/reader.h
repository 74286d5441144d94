#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>
#include <cstddef>

#include "core/error.h"
#include "io/lines.h"
#include "core/text.h"
#include "io/unknown_format.h"

namespace quadrille {

// One thing found in a file, or why it could not be read. An error's own line, if set, is the more
// exact place.
template <class Item>
struct Found {
  int line = 0;
  Result<Item> item;
};

template <class Item>
using Findings = std::vector<Found<Item>>;

// Reads one file as its bytes arrive, so that a batch streams and a program can converse. An item
// is handed over as soon as it is complete, and a bad one never costs the rest.
template <class T>
class Reader {
 public:
  using Item = T;

  virtual ~Reader() = default;
  // Whether a file that starts so is of a binary format, and must not be decoded as text.
  [[nodiscard]] virtual bool is_binary_format(std::string_view /*start*/) const { return false; }
  virtual void feed(std::string_view bytes, Findings<Item>& out) = 0;
  virtual void finish(Findings<Item>& out) = 0;
};

// The base of readers of text formats. A file whose first line is no text gets one error.
template <class Item>
class LineReader : public Reader<Item> {
 public:
  // `formats` names those that it reads.
  explicit LineReader(std::string_view formats) : formats_(formats) {}

  void feed(std::string_view bytes, Findings<Item>& out) override {
    splitter_.feed(bytes, sink(out));
  }
  void finish(Findings<Item>& out) override {
    splitter_.finish(sink(out));
    end_of_lines(out);
  }

 protected:
  virtual void read_line(const Line& line, Findings<Item>& out) = 0;
  virtual void end_of_lines(Findings<Item>& /*out*/) {}

 private:
  LineSplitter::Sink sink(Findings<Item>& out) {
    return [this, &out](const Line& line) {
      if (!has_text_ && !is_foreign_ && !line.text.empty()) {
        is_foreign_ = !foreign_kind(line.text).empty() || has_control_characters(line.text);
        has_text_ = !is_foreign_;
        if (is_foreign_) out.push_back({line.number, unknown_format(line.text, formats_)});
      }
      if (is_foreign_) return;
      if (line.too_long) {
        out.push_back({line.number, too_long()});
      } else {
        read_line(line, out);
      }
    };
  }

  std::string_view formats_;
  LineSplitter splitter_;
  bool has_text_ = false;
  bool is_foreign_ = false;
};

// For formats with one item on each line that is not blank.
template <class Item>
class ItemPerLineReader final : public LineReader<Item> {
 public:
  using Parse = std::function<Result<Item>(std::string_view)>;

  explicit ItemPerLineReader(Parse parse) : LineReader<Item>("text"), parse_(std::move(parse)) {}

 protected:
  void read_line(const Line& line, Findings<Item>& out) override {
    if (const auto text = trim(line.text); !text.empty())
      out.push_back({line.number, parse_(text)});
  }

 private:
  Parse parse_;
};

template <class Item>
[[nodiscard]] Findings<Item> read_all(Reader<Item>& reader, std::string_view bytes) {
  Findings<Item> found;
  reader.feed(bytes, found);
  reader.finish(found);
  return found;
}

// At most `count` items from the top of a file. A page offers only a few, and a file may hold
// millions.
template <class Item>
[[nodiscard]] Findings<Item> first_items(Reader<Item>& reader, std::string_view bytes,
                                         std::size_t count) {
  constexpr std::size_t kSlice = std::size_t{64} << 10U;
  Findings<Item> found;
  for (std::size_t at = 0; at < bytes.size() && found.size() < count; at += kSlice) {
    reader.feed(bytes.substr(at, kSlice), found);
  }
  if (found.size() < count) reader.finish(found);
  while (found.size() > count) found.pop_back();
  return found;
}

}  // namespace quadrille
