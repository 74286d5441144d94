#pragma once

// A grid with notes for the oracles of the techniques. It shares no code or table with the engine.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <set>
#include <string>
#include <vector>

namespace quadrille::sudoku::oracle {

using Spots = std::bitset<81>;
using Figures = unsigned;  // Bit n is the digit n.

inline constexpr auto kFigures = std::to_array({1, 2, 3, 4, 5, 6, 7, 8, 9});

inline Figures figure(int digit) { return 1U << static_cast<unsigned>(digit); }
inline int count_of(Figures figures) { return std::popcount(figures); }
inline Spots spot(int cell) { return Spots().set(cell); }
inline bool within(Spots part, Spots whole) { return (part & ~whole).none(); }

inline std::vector<int> each_of(Spots spots) {
  std::vector<int> cells;
  for (int cell = 0; cell < 81; ++cell) {
    if (spots[cell]) cells.push_back(cell);
  }
  return cells;
}

// NOLINTBEGIN(bugprone-throwing-static-initialization): no cell is out of range.
// Rows, then columns, then boxes.
inline const std::array<Spots, 27> kUnits = [] {
  std::array<Spots, 27> units;
  for (int cell = 0; cell < 81; ++cell) {
    for (const int unit : {cell / 9, 9 + (cell % 9), 18 + (cell / 27 * 3) + (cell % 9 / 3)})
      units[unit].set(cell);
  }
  return units;
}();

inline const std::array<Spots, 81> kSight = [] {
  std::array<Spots, 81> sight;
  for (const Spots unit : kUnits) {
    for (const int cell : each_of(unit)) sight[cell] |= unit & ~spot(cell);
  }
  return sight;
}();
// NOLINTEND(bugprone-throwing-static-initialization)

inline Spots seeing_all(Spots spots) {
  Spots seeing = ~Spots();
  for (const int cell : each_of(spots)) seeing &= kSight[cell];
  return seeing;
}

inline Spots seeing_any(Spots spots) {
  Spots seeing;
  for (const int cell : each_of(spots)) seeing |= kSight[cell];
  return seeing;
}

// Every subset of `spots` that has `size` members.
inline std::vector<Spots> subsets_of(Spots spots, int size) {
  const std::vector<int> cells = each_of(spots);
  std::vector<Spots> subsets;
  for (unsigned choice = 0; choice < 1U << cells.size(); ++choice) {
    if (std::popcount(choice) != size) continue;
    Spots& subset = subsets.emplace_back();
    for (std::size_t bit = 0; bit < cells.size(); ++bit)
      subset[cells[bit]] = ((choice >> bit) & 1U) != 0;
  }
  return subsets;
}

// The candidates, and the moves that have been concluded from them, as in "r4c5=7" and "r4c5-7".
struct Notes {
  std::array<int, 81> digits{};
  std::array<Figures, 81> at{};
  std::set<std::string> concluded;

  [[nodiscard]] Spots where(const auto& holds) const {
    Spots spots;
    for (int cell = 0; cell < 81; ++cell) spots[cell] = holds(cell);
    return spots;
  }
  [[nodiscard]] Spots open() const {
    return where([&](int cell) { return digits[cell] == 0; });
  }
  [[nodiscard]] Spots places(int digit) const {
    return where([&](int cell) { return (at[cell] & figure(digit)) != 0; });
  }
  [[nodiscard]] Spots with_notes(int count) const {
    return where([&](int cell) { return count_of(at[cell]) == count; });
  }
  [[nodiscard]] Figures in(Spots spots) const {
    Figures figures = 0;
    for (const int cell : each_of(spots)) figures |= at[cell];
    return figures;
  }

  void conclude(Spots spots, char sign, Figures figures) {
    for (const int cell : each_of(spots)) {
      for (const int digit : kFigures) {
        if ((at[cell] & figures & figure(digit)) == 0) continue;
        const auto name = [](int number) { return static_cast<char>('0' + number); };
        concluded.insert({'r', name((cell / 9) + 1), 'c', name((cell % 9) + 1), sign, name(digit)});
      }
    }
  }
  void remove(Spots spots, Figures figures) { conclude(spots, '-', figures); }
  void place(Spots spots, Figures figures) { conclude(spots, '=', figures); }
};

}  // namespace quadrille::sudoku::oracle
