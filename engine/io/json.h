#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"

namespace quadrille {

// An object's fields in their order. When it grows, the library's own list copies every value with
// all that is nested in it. This one moves them as the parser adds a field.
template <class Key, class Value, class Less, class Allocator>
struct JsonFields : nlohmann::ordered_map<Key, Value, Less, Allocator> {
  using Base = nlohmann::ordered_map<Key, Value, Less, Allocator>;
  using Base::Base;

  Value& operator[](const Key& key) {
    if (this->size() == this->capacity() && this->find(key) == this->end()) {
      Base larger;
      larger.reserve((2 * this->size()) + 1);
      for (auto& [name, value] : *this) larger.emplace_back(name, std::move(value));
      this->swap(larger);
    }
    return Base::operator[](key);
  }
};

using Json = nlohmann::basic_json<JsonFields>;

// Refuses a text past the limits of depth, width and size, and names the line and column of a
// syntax error.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

// A string without its quotes, and any other value as it is written.
[[nodiscard]] std::string unquoted(const Json& json);
// Null, or a text of nothing but spaces.
[[nodiscard]] bool is_blank(const Json& json);

// The values that are items, wherever lists and objects hold them. Solutions and goals are passed
// over. What stands in a list of items comes along, and so does a value that holds none, since it
// deserves an error.
[[nodiscard]] std::vector<const Json*> items_in(const Json& json, bool (*is_item)(const Json&));

}  // namespace quadrille
