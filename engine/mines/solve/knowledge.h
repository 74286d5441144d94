#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mines/rules/board.h"

namespace quadrille::mines {

// A cell of the solver's board, which has a margin two cells wide so that no step needs a check.
using Index = int;
// Some of a cell's eight neighbors: one bit for each direction, in reading order.
using Ring = std::uint8_t;
// Some of the 7x7 cells around a center, eight bits to a row, to compare the rings of nearby cells.
using Window = std::uint64_t;

// A step to one of the 24 cells that can share a neighbor with the cell it starts from.
struct Reach {
  int cols;
  int rows;
};

inline constexpr std::array<Reach, 24> kReaches{{
    {1, 0}, {0, 1},  {-1, 0}, {0, -1},  {1, 1}, {-1, 1}, {1, -1}, {-1, -1},  //
    {2, 0}, {0, 2},  {-2, 0}, {0, -2},  {2, 1}, {-2, 1}, {2, -1}, {-2, -1},  //
    {1, 2}, {-1, 2}, {1, -2}, {-1, -2}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2},
}};
inline constexpr std::array<Reach, 8> kDirections{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
inline constexpr Window kWindowCenter = Window{1} << 27;

// The ring of the cell that lies `from_center` away from the window's center.
constexpr Window window_of(Ring ring, Reach from_center = {0, 0}) {
  const Window bits = ring;
  const Window block =
      (bits & 0x07) | (bits & 0x08) << 5 | (bits & 0x10) << 6 | (bits & 0xE0) << 11;
  return block << (18 + from_center.cols + (8 * from_center.rows));
}

// Calls `visit` with the place of each set bit, lowest first.
template <class Bits, class Visit>
constexpr void for_each_bit(Bits bits, Visit visit) {
  for (; bits != 0; bits &= static_cast<Bits>(bits - 1)) visit(std::countr_zero(bits));
}

enum class Fact : std::uint8_t { kUnknown, kMine, kSafe, kOpen, kMargin };

// What two overlapping numbers prove, in the window around the first.
struct PairProof {
  Window safe = 0;
  Window mines = 0;

  [[nodiscard]] bool empty() const { return (safe | mines) == 0; }
};

// The numbers that the player sees and what has been proven from them. It is kept up to date cell
// by cell, so the work of a deduction follows what changed and not the size of the board.
class Knowledge {
 public:
  Knowledge(Size size, int mines);
  explicit Knowledge(const Position& position);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Index end_index() const { return static_cast<Index>(sites_.size()); }
  [[nodiscard]] Index index_of(Pos pos) const { return ((pos.row + 2) * stride_) + pos.col + 2; }
  [[nodiscard]] Pos pos_of(Index cell) const {
    return {(cell % stride_) - 2, (cell / stride_) - 2};
  }
  [[nodiscard]] Index step(Index cell, Reach by) const {
    return cell + by.cols + (by.rows * stride_);
  }
  [[nodiscard]] Index neighbor(Index cell, int direction) const {
    return cell + offsets_[direction];
  }

  [[nodiscard]] Fact fact(Index cell) const { return sites_[cell].fact; }
  [[nodiscard]] bool is_unknown(Index cell) const { return fact(cell) == Fact::kUnknown; }
  [[nodiscard]] Ring unknown_ring(Index cell) const { return sites_[cell].unknown; }
  [[nodiscard]] int unknown_around(Index cell) const { return std::popcount(unknown_ring(cell)); }
  [[nodiscard]] int mines_around(Index cell) const { return sites_[cell].mines_around; }
  // The mines that an open number still lacks among its unknown neighbors.
  [[nodiscard]] int need(Index cell) const { return sites_[cell].number - mines_around(cell); }
  // Whether the cell is an open number that still has unknown neighbors.
  [[nodiscard]] bool is_clue(Index cell) const {
    return fact(cell) == Fact::kOpen && unknown_ring(cell) != 0;
  }

  [[nodiscard]] int unknown_count() const { return unknown_count_; }
  [[nodiscard]] int mines_left() const { return mines_left_; }
  [[nodiscard]] std::span<const Index> clues();
  [[nodiscard]] std::vector<Index> unknown_cells() const;
  // Cells proven safe, in the order of proof. Some may have been opened since.
  [[nodiscard]] std::span<const Index> proven_safe() const { return safe_; }
  // A number found to have too many or too few mines around it.
  [[nodiscard]] std::optional<Index> broken_number() const { return broken_; }

  template <class Visit>
  void for_each_unknown(Index around, Visit visit) const {
    for_each_bit(unknown_ring(around), [&](int direction) { visit(neighbor(around, direction)); });
  }
  template <class Visit>
  void for_each_in(Window cells, Index center, Visit visit) const {
    for_each_bit(cells, [&](int bit) { visit(step(center, {(bit % 8) - 3, (bit / 8) - 3})); });
  }

  void open(Index cell, int number);
  // Both leave a cell that is already decided as it is.
  void mark_mine(Index cell);
  void mark_safe(Index cell);
  // Hands out each cell that is proven safe and still covered, once.
  std::optional<Index> take_safe();
  [[nodiscard]] bool has_safe();

  // Draws every conclusion that follows from one number at a time.
  void apply_singles();
  // Draws one conclusion from two numbers, and says whether there was one.
  bool apply_pair();
  // Both rules, until neither gives more.
  void propagate();
  [[nodiscard]] PairProof compare(Index first, Reach to_second) const;

  // For the generator, which repairs a board under the solver's feet: `change` mines were added at
  // the covered `cell` (1 or -1). A proven mine that is taken away becomes proven safe.
  void revise(Index cell, int change);

 private:
  struct Site {
    Fact fact = Fact::kMargin;
    Ring unknown = 0;
    std::int8_t number = 0;
    std::int8_t mines_around : 5 = 0;
    bool awaits_single : 1 = false;
    bool awaits_pair : 1 = false;
  };

  void decide(Index cell, Fact fact);
  void look_again(Index cell);
  void apply_single(Index cell);

  Size size_;
  int stride_;
  int unknown_count_;
  int mines_left_;
  std::array<int, 8> offsets_{};
  std::vector<Site> sites_;
  std::vector<Index> clues_;
  std::vector<Index> safe_;
  std::vector<Index> single_queue_;
  std::vector<Index> pair_queue_;
  std::optional<Index> broken_;
};

}  // namespace quadrille::mines
