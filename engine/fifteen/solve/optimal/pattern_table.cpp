#include "fifteen/solve/optimal/pattern_table.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace quadrille::fifteen {
namespace {

using Words = std::vector<std::uint64_t>;
using Edges = std::span<const PlacementIndex::Edge>;

// Breadth-first search over sets of placements, one bit each. The orders of a shape lie side by
// side, so a slide that keeps the order moves 64 placements at a time.
class Wave {
 public:
  Wave(const PlacementIndex& index, Placement start)
      : words_(index.words_per_shape()),
        edges_(index.edges_by_shape()),
        front_(index.shapes() * words_),
        next_(front_.size()) {
    front_[start.index / 64] = std::uint64_t{1} << (start.index % 64);
    seen_ = front_;
  }

  [[nodiscard]] const Words& front() const { return front_; }

  // Moves the front one slide outward. False when there is nothing left to reach.
  bool advance() {
    for (std::size_t shape = 0; shape < edges_.size(); ++shape) {
      spread(std::span(front_).subspan(shape * words_, words_), edges_[shape]);
    }
    std::uint64_t reached = 0;
    for (std::size_t word = 0; word < front_.size(); ++word) {
      front_[word] = std::exchange(next_[word], 0) & ~seen_[word];
      seen_[word] |= front_[word];
      reached |= front_[word];
    }
    return reached != 0;
  }

 private:
  void spread(std::span<const std::uint64_t> orders, Edges edges) {
    list_members(orders);
    if (members_.empty()) return;
    for (const auto& edge : edges) {
      const auto target = std::span(next_).subspan(edge.shape * words_, words_);
      if (edge.new_order == nullptr) {
        std::ranges::transform(orders, target, target.begin(), std::bit_or{});
        continue;
      }
      for (const std::uint16_t member : members_) {
        const unsigned order = edge.new_order[member];
        target[order / 64] |= std::uint64_t{1} << (order % 64);
      }
    }
  }

  void list_members(std::span<const std::uint64_t> orders) {
    members_.clear();
    for (int first = 0; std::uint64_t word : orders) {
      for (; word != 0; word &= word - 1) {
        members_.push_back(static_cast<std::uint16_t>(first + std::countr_zero(word)));
      }
      first += 64;
    }
  }

  std::size_t words_;
  std::vector<std::vector<PlacementIndex::Edge>> edges_;
  Words front_;
  Words next_;
  Words seen_;
  std::vector<std::uint16_t> members_;
};

}  // namespace

PatternTable::PatternTable(std::shared_ptr<const PlacementIndex> index, std::vector<Tile> tiles,
                           std::span<const std::uint64_t> saved)
    : index_(std::move(index)),
      tiles_(std::move(tiles)),
      bits_(index_->shapes() * index_->words_per_shape()) {
  if (saved.size() == bits_.size()) {
    std::ranges::copy(saved, bits_.begin());
  } else {
    build();
  }
}

void PatternTable::build() {
  Wave wave(*index_, place(Board::goal(index_->size())));
  for (int distance = 1; wave.advance(); ++distance) {
    if ((distance & 2) != 0)
      std::ranges::transform(wave.front(), bits_, bits_.begin(), std::bit_or{});
  }
}

Placement PatternTable::place(const Board& board) const {
  std::vector<int> cells;
  cells.reserve(tiles_.size());
  for (const Tile tile : tiles_) cells.push_back(board.cell_of(tile));
  return index_->place(cells, board.gap());
}

int PatternTable::distance(const Board& board) const {
  const std::uint32_t goal = place(Board::goal(board.size())).index;
  Placement at = place(board);
  // The tiles' steps have the parity of the distance, and the table has its next bit.
  int steps = 0;
  for (const Tile tile : tiles_)
    steps += steps_between(board.size(), board.cell_of(tile), home_of(tile));
  const int modulo_four = (steps % 2) + (bit(at) ? 2 : 0);

  int walked = 0;
  for (; at.index != goal; ++walked) {
    const int here = modulo_four - walked;
    at = std::ranges::min(index_->neighbors(at), {},
                          [&](Placement next) { return slope(here, next); });
  }
  return walked;
}

}  // namespace quadrille::fifteen
