#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/solve/optimal/placement.h"

namespace quadrille::fifteen {

// How many slides of its own tiles a pattern needs to reach their homes, for every placement.
//
// A slide changes that distance by exactly one, so a single bit a placement (the distance's second
// lowest) tells a search that knows the distance before a slide what it is after.
class PatternTable {
 public:
  // Builds the table, unless `saved` has the length of one, as `bits()` gave it earlier.
  PatternTable(std::shared_ptr<const PlacementIndex> index, std::vector<Tile> tiles,
               std::span<const std::uint64_t> saved = {});

  [[nodiscard]] const PlacementIndex& index() const { return *index_; }
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  [[nodiscard]] std::span<const std::uint64_t> bits() const { return bits_; }

  [[nodiscard]] Placement place(const Board& board) const;
  // Walks downhill to the goal, since the table has only the slope.
  [[nodiscard]] int distance(const Board& board) const;

  // +1 or -1: what the slide to `after` does to the distance.
  [[nodiscard]] int slope(int distance_before, Placement after) const {
    const bool bit_if_farther = ((distance_before + 1) & 2) != 0;
    return 1 - (2 * static_cast<int>(bit(after) != bit_if_farther));
  }
  void prefetch(Placement placement) const { __builtin_prefetch(&bits_[placement.index / 64]); }

 private:
  [[nodiscard]] bool bit(Placement placement) const {
    return ((bits_[placement.index / 64] >> (placement.index % 64)) & 1U) != 0;
  }
  void build();

  std::shared_ptr<const PlacementIndex> index_;
  std::vector<Tile> tiles_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace quadrille::fifteen
