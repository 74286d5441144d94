#pragma once

#include <cstddef>
#include <string_view>

#include "core/reader.h"

namespace quadrille::api {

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

}  // namespace quadrille::api
