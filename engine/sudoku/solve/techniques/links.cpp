#include "sudoku/solve/techniques/links.h"

#include <algorithm>

namespace quadrille::sudoku {
namespace {

void add_both_ways(std::vector<StrongLink>& links, const StrongLink& link) {
  const bool known = std::ranges::any_of(links, [&](const StrongLink& other) {
    return other.from == link.from && other.to == link.to;
  });
  if (known) return;
  links.push_back(link);
  links.push_back({.from = link.to, .to = link.from, .house = link.house});
}

}  // namespace

std::vector<StrongLink> strong_links(const Position& position, Digit digit) {
  const Geometry& grid = position.geometry();
  std::vector<StrongLink> links;
  // Lines come first, so that a pair in both a line and a box counts as the line's.
  for (const HouseSet houses : {kLines, kBoxes | kExtraHouses}) {
    for (const House house : houses& grid.houses()) {
      const CellSet places = position.places(digit, house);
      if (places.size() == 2) {
        const CellSet first = CellSet::of(places.front());
        add_both_ways(links, {{first, digit}, {places - first, digit}, house});
        continue;
      }
      for (const House crossing : grid.houses_touching(places) - houses) {
        const CellSet part = places & grid.cells_of(crossing);
        const CellSet rest = places - part;
        if (rest.empty() || grid.houses_sharing(rest).size() < 2) continue;
        add_both_ways(links, {{part, digit}, {rest, digit}, house});
      }
    }
  }
  return links;
}

void add_link(std::vector<Node>& chain, const StrongLink& link, const Geometry& grid) {
  const int index = static_cast<int>(chain.size());
  Node off{.cells = link.from.cells, .digit = link.from.digit};
  if (!chain.empty()) {
    const bool same_digit = chain.back().digit == off.digit;
    const HouseSet shared = grid.houses_sharing(chain.back().cells | off.cells);
    off.cause = !same_digit ? Cause::kCell : shared.empty() ? Cause::kPeer : Cause::kHouse;
    if (off.cause == Cause::kHouse) off.house = shared.front();
    off.from = {index - 1};
  }
  chain.push_back(off);
  chain.push_back({.cells = link.to.cells,
                   .digit = link.to.digit,
                   .on = true,
                   .cause = link.house ? Cause::kHouse : Cause::kCell,
                   .house = link.house,
                   .from = {index}});
}

// A tenth for each of 4, 6, 8, 12, 16, 24, ... that the nodes between the two ends exceed.
int length_surcharge(int node_count) {
  const int between = node_count - 2;
  int tenths = 0;
  for (int threshold = 4; between > threshold; threshold *= 2) {
    tenths += between > threshold * 3 / 2 ? 2 : 1;
  }
  return tenths;
}

}  // namespace quadrille::sudoku
