#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "fuzz/fuzzer.h"
#include "io/reader.h"

namespace quadrille::fuzz {

// Reads `bytes` as they might come through a pipe: in pieces, whose length their own sets.
template <class Item>
FoundItems<Item> read_in_pieces(Reader<Item>&& reader, std::string_view bytes) {
  const std::size_t length = bytes.size() % 2 == 0 ? bytes.size() : 1 + (bytes.size() % 61);
  FoundItems<Item> items;
  for (std::size_t at = 0; at < bytes.size(); at += length) {
    reader.feed(bytes.substr(at, length), items);
  }
  reader.finish(items);
  for (const Found<Item>& found : items) {
    if (found.item) continue;
    const Error& error = found.item.error();
    require(!error.code.empty() && !error.message.empty() && !error.message.contains('\n'),
            "a refusal names its cause in one line");
  }
  return items;
}

// Calls `check` with the first few items. Each may be slow, and the later ones teach nothing new.
template <class Item>
void check_items(const FoundItems<Item>& items, const auto& check) {
  int left = 2;
  for (const Found<Item>& found : items) {
    if (found.item && left-- > 0) check(*found.item);
  }
}

// The one item of a file that we wrote.
template <class Item>
Item read_back(Reader<Item>&& reader, std::string_view file) {
  const FoundItems<Item> items = read_all(reader, file);
  require(items.size() == 1 && items.front().item.has_value(), "what we write can be read");
  return *items.front().item;
}

}  // namespace quadrille::fuzz
