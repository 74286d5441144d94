#include "mines/rules/measures.h"

namespace quadrille::mines {
namespace {

using Groups = std::vector<std::vector<Pos>>;

Groups connected_groups(Size size, auto belongs) {
  Groups groups;
  Grid<std::uint8_t> visited(size);
  for_each_cell(size, [&](Pos first) {
    std::vector<Pos> group;
    flood(size, first, [&](Pos cell) {
      if (visited[cell] != 0 || !belongs(cell)) return false;
      visited[cell] = 1;
      group.push_back(cell);
      return true;
    });
    if (!group.empty()) groups.push_back(std::move(group));
  });
  return groups;
}

Groups islands_of(const Layout& layout) {
  return connected_groups(layout.size(), [&](Pos cell) {
    bool touches_zero = layout.is_zero(cell);
    for_each_neighbor(layout.size(), cell, [&](Pos next) { touches_zero |= layout.is_zero(next); });
    return !layout.is_mine(cell) && !touches_zero;
  });
}

}  // namespace

Groups openings_of(const Layout& layout) {
  return connected_groups(layout.size(), [&](Pos cell) { return layout.is_zero(cell); });
}

Measures measure(const Layout& layout) {
  const int openings = static_cast<int>(openings_of(layout).size());
  Measures measures{.bbbv = openings, .openings = openings};
  for (const auto& island : islands_of(layout)) {
    ++measures.islands;
    measures.bbbv += static_cast<int>(island.size());
  }
  return measures;
}

int solved_bbbv(const Layout& layout, const Position& seen) {
  const auto is_open = [&](Pos cell) { return seen.is_open(cell); };
  std::ptrdiff_t solved = 0;
  for (const auto& opening : openings_of(layout)) solved += std::ranges::all_of(opening, is_open);
  for (const auto& island : islands_of(layout)) solved += std::ranges::count_if(island, is_open);
  return static_cast<int>(solved);
}

}  // namespace quadrille::mines
