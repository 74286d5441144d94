#pragma once

#include <cstdint>

#include "sudoku/rules/grid.h"

namespace quadrille::sudoku {

// For each cell the number of its box, if it has one.
using Regions = PerCell<std::optional<std::uint8_t>>;

// Boxes of so many rows. By default they are as square as the side allows, and not taller than
// wide.
[[nodiscard]] constexpr Regions plain_boxes(int side, int height = 0) {
  for (int rows = 1, is_free = height == 0; is_free && rows * rows <= side; ++rows) {
    if (side % rows == 0) height = rows;
  }
  Regions regions;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      regions[cell_at(row, col)] = (row / height * height) + (col / (side / height));
    }
  }
  return regions;
}

// A grid's size, its houses, and each cell's *peers*: the cells whose digits must differ from its
// own.
class Geometry {
 public:
  constexpr Geometry(int side, const Regions& regions) : side_(side) {
    for (int row = 0; row < side; ++row) {
      for (int col = 0; col < side; ++col) {
        const Cell cell = cell_at(row, col);
        cells_.insert(cell);
        join(cell, house_at(HouseKind::kRow, row));
        join(cell, house_at(HouseKind::kColumn, col));
        if (const auto box = regions[cell]) join(cell, house_at(HouseKind::kBox, *box));
      }
    }
    for (const Cell cell : cells_) peers_[cell] = cells_of(houses_of(cell)) - cell;
  }

  // Makes the cells each other's peers, and a house if there are enough of them.
  void keep_apart(CellSet cells);

  [[nodiscard]] constexpr int side() const { return side_; }
  [[nodiscard]] constexpr CellSet cells() const { return cells_; }
  [[nodiscard]] constexpr DigitSet digits() const { return digits_between(1, side_); }
  [[nodiscard]] constexpr HouseSet houses() const { return houses_; }
  // Its place in reading order.
  [[nodiscard]] constexpr int place_of(Cell cell) const {
    return (row_of(cell) * side_) + col_of(cell);
  }
  [[nodiscard]] constexpr bool has(int row, int col) const {
    return row >= 0 && col >= 0 && row < side_ && col < side_;
  }
  // The cells that share an edge with this one.
  [[nodiscard]] CellSet neighbors_of(Cell cell) const;

  [[nodiscard]] constexpr const CellSet& cells_of(House house) const { return house_cells_[house]; }
  [[nodiscard]] constexpr HouseSet houses_of(Cell cell) const { return cell_houses_[cell]; }
  [[nodiscard]] constexpr const CellSet& peers_of(Cell cell) const { return peers_[cell]; }

  [[nodiscard]] constexpr CellSet cells_of(HouseSet houses) const {
    CellSet cells;
    for (const House house : houses) cells |= cells_of(house);
    return cells;
  }
  // The houses that hold all of the cells.
  [[nodiscard]] constexpr HouseSet houses_sharing(CellSet cells) const {
    HouseSet houses = houses_;
    for (const Cell cell : cells) houses &= houses_of(cell);
    return houses;
  }
  // The houses that hold any of the cells.
  [[nodiscard]] constexpr HouseSet houses_touching(CellSet cells) const {
    HouseSet houses;
    for (const Cell cell : cells) houses |= houses_of(cell);
    return houses;
  }
  [[nodiscard]] constexpr CellSet seen_by_all(CellSet cells) const {
    CellSet seen = cells_;
    for (const Cell cell : cells) seen &= peers_of(cell);
    return seen;
  }
  [[nodiscard]] constexpr CellSet seen_by_any(CellSet cells) const {
    CellSet seen;
    for (const Cell cell : cells) seen |= peers_of(cell);
    return seen;
  }

  // Every cell whose digit a peer has too.
  [[nodiscard]] CellSet conflicts(const Board& board) const;
  // For each empty cell the digits that no peer holds; nothing for a filled cell.
  [[nodiscard]] Marks open_candidates(const Board& board) const;

 private:
  constexpr void join(Cell cell, House house) {
    houses_.insert(house);
    house_cells_[house].insert(cell);
    cell_houses_[cell].insert(house);
  }

  int side_;
  CellSet cells_;
  HouseSet houses_;
  PerHouse<CellSet> house_cells_;
  PerCell<HouseSet> cell_houses_;
  PerCell<CellSet> peers_;
};

}  // namespace quadrille::sudoku
