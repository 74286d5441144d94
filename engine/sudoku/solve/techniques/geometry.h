#pragma once

#include "sudoku/rules/grid.h"

namespace quadrille::sudoku {

inline constexpr HouseSet kBoxes = HouseSet::from_bits(0777U);
inline constexpr HouseSet kRows = HouseSet::from_bits(0777U << 9U);
inline constexpr HouseSet kColumns = HouseSet::from_bits(0777U << 18U);
inline constexpr HouseSet kLines = kRows | kColumns;

inline constexpr PerCell<HouseSet> kCellHouses = [] {
  PerCell<HouseSet> houses;
  for (const Cell cell : kCells) {
    for (const House house : houses_of(cell)) houses[cell].insert(house);
  }
  return houses;
}();

template <typename Elements>
[[nodiscard]] constexpr bool is_single(Elements set) {
  return !set.empty() && ++set.begin() == set.end();
}

[[nodiscard]] constexpr CellSet cells_of(HouseSet houses) {
  CellSet cells;
  for (const House house : houses) cells |= cells_of(house);
  return cells;
}

// The houses that hold all of the cells.
[[nodiscard]] constexpr HouseSet houses_sharing(CellSet cells) {
  HouseSet houses = kHouses;
  for (const Cell cell : cells) houses &= kCellHouses[cell];
  return houses;
}

// The houses that hold any of the cells.
[[nodiscard]] constexpr HouseSet houses_touching(CellSet cells) {
  HouseSet houses;
  for (const Cell cell : cells) houses |= kCellHouses[cell];
  return houses;
}

[[nodiscard]] constexpr CellSet seen_by_all(CellSet cells) {
  CellSet seen = kCells;
  for (const Cell cell : cells) seen &= peers_of(cell);
  return seen;
}

[[nodiscard]] constexpr CellSet seen_by_any(CellSet cells) {
  CellSet seen;
  for (const Cell cell : cells) seen |= peers_of(cell);
  return seen;
}

// Calls `visit(chosen, covered)` for every choice of `size` keys whose values number at most
// `limit` together. Subsets, fish and almost locked sets are all this one search.
template <typename Keys, typename ValuesOf, typename Visit>
void for_each_choice(Keys keys, int size, int limit, const ValuesOf& values_of,
                     const Visit& visit) {
  using Values = decltype(values_of(keys.front()));
  const auto choose = [&](this const auto& self, Keys rest, int missing, Keys chosen,
                          Values covered) -> void {
    if (missing == 0) {
      visit(chosen, covered);
      return;
    }
    for (const auto key : rest) {
      rest.erase(key);
      const Values wider = covered | values_of(key);
      if (wider.size() <= limit) self(rest, missing - 1, chosen | key, wider);
    }
  };
  choose(keys, size, Keys{}, Values{});
}

}  // namespace quadrille::sudoku
