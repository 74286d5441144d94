#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/lines.h"
#include "core/text.h"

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
  virtual void feed(std::string_view bytes, Findings<Item>& out) = 0;
  virtual void finish(Findings<Item>& out) = 0;
};

// The base of readers of text formats.
template <class Item>
class LineReader : public Reader<Item> {
 public:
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
      if (line.too_long) {
        out.push_back({line.number, too_long()});
      } else {
        read_line(line, out);
      }
    };
  }

  LineSplitter splitter_;
};

// For formats with one item on each line that is not blank.
template <class Item>
class ItemPerLineReader final : public LineReader<Item> {
 public:
  using Parse = std::function<Result<Item>(std::string_view)>;

  explicit ItemPerLineReader(Parse parse) : parse_(std::move(parse)) {}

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

}  // namespace quadrille
