#include "fifteen/solve/optimal/placement.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace quadrille::fifteen {
namespace {

constexpr bool contains(unsigned cells, int cell) { return ((cells >> cell) & 1U) != 0; }

std::uint32_t factorial(int count) {
  std::uint32_t product = 1;
  for (int factor = 2; factor <= count; ++factor) product *= static_cast<std::uint32_t>(factor);
  return product;
}

// The place of a list of distinct numbers among its rearrangements, in dictionary order.
std::uint16_t rank_of(std::span<const int> order) {
  std::size_t rank = 0;
  for (std::size_t place = 0; place < order.size(); ++place) {
    const auto smaller = std::ranges::count_if(order.subspan(place),
                                               [&](int later) { return later < order[place]; });
    rank = (rank * (order.size() - place)) + static_cast<std::size_t>(smaller);
  }
  return static_cast<std::uint16_t>(rank);
}

// The cells that the gap can reach from `cell`, added to `region`.
unsigned flood(Size size, unsigned occupied, int cell, unsigned region = 0) {
  if (contains(occupied | region, cell)) return region;
  region |= 1U << cell;
  for (const Direction direction : kDirections) {
    if (const auto next = source_of(size, cell, direction)) {
      region = flood(size, occupied, *next, region);
    }
  }
  return region;
}

}  // namespace

PlacementIndex::PlacementIndex(Size size, int tile_count)
    : size_(size), tile_count_(tile_count), stride_((factorial(tile_count) + 63) / 64 * 64) {
  number_shapes();
  tabulate_reorders();
}

void PlacementIndex::number_shapes() {
  const int cells = size_.area();
  layouts_.resize(std::size_t{1} << cells);
  for (unsigned occupied = 0; occupied < layouts_.size(); ++occupied) {
    if (std::popcount(occupied) != tile_count_) continue;
    std::uint64_t bits = std::uint64_t{shapes_} << 48;
    std::uint64_t tiles = 0;
    std::uint64_t regions = 0;
    unsigned labelled = 0;
    for (int cell = 0; cell < cells; ++cell) {
      if (contains(occupied, cell)) {
        bits |= tiles++ << (3 * cell);
      } else if (!contains(labelled, cell)) {
        const unsigned region = flood(size_, occupied, cell);
        for (int member = cell; member < cells; ++member) {
          if (contains(region, member)) bits |= regions << (3 * member);
        }
        labelled |= region;
        ++regions;
      }
    }
    layouts_[occupied] = {bits};
    shapes_ += static_cast<std::size_t>(regions);
  }
}

void PlacementIndex::tabulate_reorders() {
  reorders_.resize(std::size_t{64} * stride_);
  std::vector<int> order(static_cast<std::size_t>(tile_count_));
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> moved;
  std::size_t rank = 0;
  do {
    for (int from = 0; from < tile_count_; ++from) {
      for (int to = 0; to < tile_count_; ++to) {
        moved = order;
        moved.erase(moved.begin() + from);
        moved.insert(moved.begin() + to, order[static_cast<std::size_t>(from)]);
        reorders_[(static_cast<std::size_t>((from * 8) + to) * stride_) + rank] = rank_of(moved);
      }
    }
    ++rank;
  } while (std::ranges::next_permutation(order).found);
}

Placement PlacementIndex::place(std::span<const int> cells, int gap) const {
  CellMask occupied = 0;
  for (const int cell : cells) occupied |= static_cast<CellMask>(1U << cell);
  const Layout layout = layouts_[occupied];
  std::vector<int> order(cells.size());
  for (int tile = 0; const int cell : cells) order[layout.label(cell)] = tile++;
  const std::uint16_t rank = rank_of(order);
  return {.cells = occupied, .order = rank, .index = (layout.shape(gap) * stride_) + rank};
}

void PlacementIndex::for_each_slide(unsigned occupied, auto visit) const {
  for (int gap = 0; gap < size_.area(); ++gap) {
    if (contains(occupied, gap)) continue;
    for (const Direction direction : kDirections) {
      const auto from = source_of(size_, gap, direction);
      if (from && contains(occupied, *from)) visit(*from, gap);
    }
  }
}

std::vector<Placement> PlacementIndex::neighbors(Placement placement) const {
  const Layout layout = layouts_[placement.cells];
  std::vector<Placement> found;
  for_each_slide(placement.cells, [&](int from, int to) {
    const bool gap_reaches = layout.shape(to) == placement.index / stride_;
    if (gap_reaches) found.push_back(slide(placement, from, to));
  });
  return found;
}

std::vector<std::vector<PlacementIndex::Edge>> PlacementIndex::edges_by_shape() const {
  std::vector<std::vector<Edge>> edges(shapes_);
  for (unsigned occupied = 0; occupied < layouts_.size(); ++occupied) {
    if (std::popcount(occupied) != tile_count_) continue;
    const Layout before = layouts_[occupied];
    for_each_slide(occupied, [&](int from, int to) {
      const Layout after = layouts_[occupied ^ (1U << from) ^ (1U << to)];
      const bool keeps_order = before.label(from) == after.label(to);
      edges[before.shape(to)].push_back(
          {.shape = after.shape(from),
           .new_order = keeps_order ? nullptr : reorder(before.label(from), after.label(to))});
    });
  }
  return edges;
}

}  // namespace quadrille::fifteen
