#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

#include "core/rng.h"
#include "sudoku/rules/geometry.h"

namespace quadrille::sudoku {

// Of the pattern of givens: a half turn, left to right, or about the diagonal from the top left.
enum class Symmetry : std::uint8_t { kNone, kRotational, kMirror, kDiagonal };

inline constexpr std::array<std::string_view, 4> kSymmetryNames{"none", "rotational", "mirror",
                                                                "diagonal"};

[[nodiscard]] constexpr Cell image_of(Cell cell, Symmetry symmetry, int side) {
  const int last = side - 1;
  switch (symmetry) {
    case Symmetry::kRotational: return cell_at(last - row_of(cell), last - col_of(cell));
    case Symmetry::kMirror: return cell_at(row_of(cell), last - col_of(cell));
    case Symmetry::kDiagonal: return cell_at(col_of(cell), row_of(cell));
    case Symmetry::kNone: break;
  }
  return cell;
}

// The groups of cells that are given or empty together, in random order.
[[nodiscard]] inline std::vector<CellSet> shuffled_orbits(Symmetry symmetry,
                                                          const Geometry& geometry, Rng& rng) {
  std::vector<CellSet> orbits;
  for (const Cell cell : geometry.cells()) {
    const Cell image = image_of(cell, symmetry, geometry.side());
    if (cell <= image) orbits.push_back({cell, image});
  }
  rng.shuffle(orbits);
  return orbits;
}

// Of a set that is not empty.
[[nodiscard]] inline Cell any_cell_of(CellSet cells, Rng& rng) {
  return *std::next(cells.begin(), rng.below(cells.size()));
}

}  // namespace quadrille::sudoku
