#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace quadrille {

// The most that one line or record of input may hold.
inline constexpr std::size_t kLongestItem = std::size_t{16} << 20U;
// The items of one line are all held at once.
inline constexpr int kMostItemsOnALine = 250'000;

[[nodiscard]] std::unexpected<Error> too_long();
[[nodiscard]] std::unexpected<Error> too_many_items();

struct Line {
  std::string_view text;  // UTF-8, without its line end. Valid only while it is being read.
  int number = 0;         // From 1.
  bool too_long = false;  // Past kLongestItem. The text is then empty, and the rest is skipped.
};

// One thing found in a file, or why it could not be read. An error's own line, if set, is the more
// exact place.
template <class Item>
struct Found {
  int line = 0;
  Result<Item> item;
};

template <class Item>
using FoundItems = std::vector<Found<Item>>;

// Hands over each line of a text that was held, under its number in the file.
void for_each_line(std::string_view text, int first_number,
                   const std::function<void(const Line&)>& sink);

// Cuts text into lines as it arrives, whatever its line ends.
class LineSplitter {
 public:
  using Sink = std::function<void(const Line&)>;

  void feed(std::string_view text, const Sink& sink);
  void finish(const Sink& sink);

 private:
  void hold(std::string_view part, const Sink& sink);
  void end_line(std::string_view last_part, const Sink& sink);

  std::string partial_;
  int number_ = 1;
  bool after_cr_ = false;
  bool skipping_ = false;
};

}  // namespace quadrille
