#pragma once

#include <utility>

#include "io/json.h"
#include "io/json_lines.h"

namespace quadrille {

// Adds the items of one JSON text. `convert` makes a Result<Item> of each.
template <class Item>
void read_json_items(const JsonText& text, bool (*is_item)(const Json&), const auto& convert,
                     FoundItems<Item>& out) {
  auto json = text.item.and_then(parse_json);
  if (!json) {
    if (json.error().line != 0) json.error().line += text.line - 1;
    return out.push_back({text.line, pass_on(json)});
  }
  const auto items = items_in(*json, is_item);
  if (std::cmp_greater(items.size(), kMostItemsOnALine)) {
    return out.push_back({text.line, too_many_items()});
  }
  for (const Json* item : items) out.push_back({text.line, convert(*item)});
}

}  // namespace quadrille
