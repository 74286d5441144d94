#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "cli/framework/decoder.h"
#include "cli/framework/input.h"
#include "io/reader.h"

namespace quadrille::cli {

// What a reader finds in an input, a piece at a time. Reading cannot be shared between threads, so
// the next piece is read while the others answer the current one.
template <class Item>
class Pieces {
 public:
  Pieces(Input& input, Reader<Item>& reader) : input_(input), reader_(reader) {}

  // Waits for the next piece. False after the last one.
  [[nodiscard]] bool advance() {
    if (!has_next_) read_next();
    std::swap(current_, next_);
    return std::exchange(has_next_, false);
  }
  // Never waits: whoever writes the input may be waiting for the current answers.
  void read_ahead() {
    if (input_.is_ready()) read_next();
  }

  [[nodiscard]] const FoundItems<Item>& current() const { return current_; }
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

 private:
  void read_next() {
    if (ended_) return;
    next_.clear();
    has_next_ = !unread_.empty() || fetch();
    // In slices, since a piece of very short lines would be too many items to hold at once.
    while (!unread_.empty() && next_.size() < kMostItems) {
      const std::string_view slice = unread_.substr(0, kSlice);
      unread_.remove_prefix(slice.size());
      reader_.feed(slice, next_);
    }
    if (has_next_ && ended_) reader_.finish(next_);
  }

  bool fetch() {
    const auto bytes = input_.read();
    if (!bytes) failure_ = bytes.error();
    unread_ = bytes.value_or("");
    ended_ = unread_.empty();
    if (!decoder_) decoder_ = decoder_for(reader_.takes_bytes(unread_) ? "" : unread_);
    if (bytes) unread_ = decoder_(unread_);
    return bytes.has_value();
  }

  static constexpr std::size_t kSlice = std::size_t{16} << 10U;
  static constexpr std::size_t kMostItems = 16'000;

  Input& input_;
  Reader<Item>& reader_;
  Decoder decoder_;
  std::string_view unread_;
  FoundItems<Item> current_;
  FoundItems<Item> next_;
  bool has_next_ = false;
  bool ended_ = false;
  std::optional<Error> failure_;
};

}  // namespace quadrille::cli
