#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

// Pattern tables hold a set of cells in 16 bits.
inline constexpr int kMaxPatternCells = 16;
using CellMask = std::uint16_t;

// Where some tiles are and which cells the gap can reach without moving them.
struct Placement {
  CellMask cells;
  std::uint16_t order;  // The rank of the order in which the tiles are read.
  std::uint32_t index;  // Dense: shape * orders + order.
};

// Numbers the placements of any `tile_count` tiles on a board. A shape is a set of occupied cells
// together with one of the regions into which they cut the rest.
class PlacementIndex {
 public:
  PlacementIndex(Size size, int tile_count);

  // `cells[i]` is where the pattern's i-th tile stands.
  [[nodiscard]] Placement place(std::span<const int> cells, int gap) const;

  // After the tile on `from` has slid to `to`.
  [[nodiscard]] Placement slide(Placement before, int from, int to) const {
    const auto cells = static_cast<CellMask>(before.cells ^ (1U << from) ^ (1U << to));
    const Layout layout = layouts_[cells];
    const std::uint16_t order =
        reorder(layouts_[before.cells].label(from), layout.label(to))[before.order];
    return {.cells = cells, .order = order, .index = (layout.shape(from) * stride_) + order};
  }

  [[nodiscard]] std::vector<Placement> neighbors(Placement placement) const;

  // A slide as it changes the shape. The same for every order of the tiles.
  struct Edge {
    std::uint32_t shape;
    const std::uint16_t* new_order;  // Null when the tile passes no other in reading order.
  };
  [[nodiscard]] std::vector<std::vector<Edge>> edges_by_shape() const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::size_t shapes() const { return shapes_; }
  // The orders of a shape, rounded up to whole words of bits.
  [[nodiscard]] std::size_t words_per_shape() const { return stride_ / 64; }
  [[nodiscard]] std::size_t bytes() const {
    return std::span(layouts_).size_bytes() + std::span(reorders_).size_bytes();
  }

 private:
  // Three bits label each cell: an occupied one with its place in reading order, a free one with
  // its region. The top bits hold the first shape of these cells. One load thus serves a slide.
  struct Layout {
    std::uint64_t bits = 0;
    [[nodiscard]] unsigned label(int cell) const { return (bits >> (3 * cell)) & 7U; }
    [[nodiscard]] std::uint32_t shape(int gap) const {
      return static_cast<std::uint32_t>(bits >> 48) + label(gap);
    }
  };

  // What becomes of each order when the tile read at place `from` comes to be read at place `to`.
  [[nodiscard]] const std::uint16_t* reorder(unsigned from, unsigned to) const {
    return &reorders_[static_cast<std::size_t>((from * 8) + to) * stride_];
  }
  // Calls `visit(from, to)` for each slide of a tile on `occupied` into a free cell.
  void for_each_slide(unsigned occupied, auto visit) const;
  void number_shapes();
  void tabulate_reorders();

  Size size_;
  int tile_count_;
  std::uint32_t stride_;
  std::size_t shapes_ = 0;
  std::vector<Layout> layouts_;  // By CellMask.
  std::vector<std::uint16_t> reorders_;
};

}  // namespace quadrille::fifteen
