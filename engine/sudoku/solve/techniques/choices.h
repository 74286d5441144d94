#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace quadrille::sudoku {

// Calls `visit(chosen, covered)` for every choice of `size` keys whose values number at most
// `limit` together. Subsets, fish and almost locked sets are all this one search.
template <typename Keys, typename ValuesOf, typename Visit>
void for_each_choice(Keys keys, int size, int limit, const ValuesOf& values_of,
                     const Visit& visit) {
  using Key = decltype(keys.front());
  using Values = decltype(values_of(keys.front()));
  if (keys.size() < size) return;
  std::vector<std::pair<Key, Values>> options;
  options.reserve(static_cast<std::size_t>(keys.size()));
  for (const Key key : keys) {
    if (const Values values = values_of(key); values.size() <= limit)
      options.emplace_back(key, values);
  }
  Keys chosen;
  const auto choose = [&](this const auto& self, std::size_t first, std::size_t missing,
                          const Values& covered) -> void {
    if (missing == 0) {
      visit(chosen, covered);
      return;
    }
    for (std::size_t index = first; index + missing <= options.size(); ++index) {
      const auto& [key, values] = options[index];
      const Values wider = covered | values;
      if (wider.size() > limit) continue;
      chosen.insert(key);
      self(index + 1, missing - 1, wider);
      chosen.erase(key);
    }
  };
  choose(0, static_cast<std::size_t>(size), Values{});
}

}  // namespace quadrille::sudoku
