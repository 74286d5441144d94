#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "fifteen/rules/board.h"

namespace quadrille::fifteen {

// What one beam search is after, and how it scores a position on the way. Lower is better.
class Objective {
 public:
  // Every tile home.
  [[nodiscard]] static Objective whole_board(Size size);
  // Every tile somewhere near its home. While tiles are far away, nearly any move can be a useful
  // one, so this is the cheapest way to cover the long distances.
  [[nodiscard]] static Objective settle(Size size);
  // The tiles of the top rows home.
  [[nodiscard]] static Objective band(Size size, int rows);

  struct Term {
    int cost;
    std::uint32_t hash;  // Zero for tiles that do not count, so that their order is no variety.
  };
  [[nodiscard]] Term term(Tile tile, int cell) const { return terms_[tile * size_.area() + cell]; }

  [[nodiscard]] bool counts(Tile tile) const { return homes_[tile].col >= 0; }
  // The tiles to which the gap is drawn until they are home.
  [[nodiscard]] std::span<const Tile> wanted() const { return wanted_; }
  [[nodiscard]] int gap_cost(int steps) const { return gap_weight_ * steps; }
  // At this score or below, the search may stop although tiles are out of place.
  [[nodiscard]] int good_enough() const { return good_enough_; }

  // How sliding the tile on `from` to `to` changes the cost of pairs that are on their home line
  // but in the wrong order.
  [[nodiscard]] int conflict_change(std::span<const Tile> tiles, Pos from, Pos to) const;

 private:
  explicit Objective(Size size);
  void set_tile(Tile tile, bool counts, double weight, double far_weight);
  [[nodiscard]] int conflicts(std::span<const Tile> tiles, Tile tile, Pos at, int Pos::* along,
                              int Pos::* across) const;

  Size size_;
  std::vector<Term> terms_;  // By tile, then cell.
  std::vector<Pos> homes_;   // By tile; off the board for those that do not count.
  std::vector<Tile> wanted_;
  int conflict_weight_ = 0;
  int gap_weight_ = 0;
  int good_enough_ = std::numeric_limits<int>::min();
};

inline int Objective::conflicts(std::span<const Tile> tiles, Tile tile, Pos at, int Pos::* along,
                                int Pos::* across) const {
  const Pos home = homes_[tile];
  if (at.*across != home.*across) return 0;
  const int length = along == &Pos::col ? size_.width : size_.height;
  int count = 0;
  Pos other = at;
  for (other.*along = 0; other.*along < length; ++(other.*along)) {
    const Pos other_home = homes_[tiles[size_.index_of(other)]];
    const bool is_reversed = (other.*along < at.*along) != (other_home.*along < home.*along);
    count += static_cast<int>(other_home.*across == home.*across) & static_cast<int>(is_reversed);
  }
  return count;
}

inline int Objective::conflict_change(std::span<const Tile> tiles, Pos from, Pos to) const {
  if (conflict_weight_ == 0) return 0;
  const Tile tile = tiles[size_.index_of(from)];
  const auto change = [&](int Pos::* along, int Pos::* across) {
    return conflicts(tiles, tile, to, along, across) - conflicts(tiles, tile, from, along, across);
  };
  const bool changes_row = from.row != to.row;
  return conflict_weight_ *
         (changes_row ? change(&Pos::col, &Pos::row) : change(&Pos::row, &Pos::col));
}

}  // namespace quadrille::fifteen
