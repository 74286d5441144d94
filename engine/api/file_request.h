#pragma once

#include <optional>
#include <string>

#include "api/params.h"
#include "io/base64.h"
#include "io/reader.h"

namespace quadrille::api {

// A file that may be binary: as the page has decoded it, as its bytes in base64, or as both.
struct FileRequest {
  std::optional<std::string> text;
  std::string bytes;

  void read(const Params& params) {
    params.optional("text", text);
    params.optional("bytes", bytes);
  }

  // At most `count` items from its top.
  template <class Item>
  [[nodiscard]] FoundItems<Item> items(Reader<Item>& reader, std::size_t count) const {
    const auto raw = from_base64(bytes);
    if (!raw) return {{0, pass_on(raw)}};
    return first_items(reader, !text || reader.takes_bytes(*raw) ? *raw : *text, count);
  }
};

}  // namespace quadrille::api
