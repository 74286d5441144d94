#include "fifteen/solve/large/beam.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace quadrille::fifteen {
namespace {

// How a node was reached: its parent's place in the layer before, and the move.
struct Link {
  std::uint32_t parent : 30;
  std::uint32_t move : 2;
};

struct BeamNode {
  int score;  // The cost, and the gap's distance from its work.
  int cost;
  std::uint32_t hash;
  Link link;
  std::int16_t misplaced;  // Of the tiles that count.
  std::int16_t gap;
  std::int16_t previous_gap;
};

// Forgets a position when another takes its slot, and seldom mistakes one for another. Either
// costs a beam no more than one candidate.
class RecentPositions {
 public:
  void reserve(std::size_t width) {
    const std::size_t wanted = std::bit_ceil(std::max<std::size_t>(8 * width, 1U << 16U));
    if (wanted > slots_.size()) slots_.assign(wanted, 0);
  }
  bool insert(std::uint32_t hash) {
    return std::exchange(slots_[hash & (slots_.size() - 1)], hash) != hash;
  }

 private:
  std::vector<std::uint32_t> slots_;
};

class Beam {
 public:
  Beam(const Board& board, const Objective& objective)
      : size_(board.size()),
        objective_(objective),
        stride_(board.tiles().size() + objective.wanted().size()),
        slot_of_(board.cells(), kUnwanted),
        records_(board.tiles().begin(), board.tiles().end()) {
    BeamNode root{.gap = static_cast<std::int16_t>(board.gap()), .previous_gap = -1};
    for (int cell = 0; cell < board.cells(); ++cell) {
      const Tile tile = board.at(cell);
      positions_.push_back(size_.pos_of(cell));
      root.cost += objective.term(tile, cell).cost;
      root.hash ^= objective.term(tile, cell).hash;
      if (objective.counts(tile) && !board.is_home(cell)) ++root.misplaced;
    }
    for (const Tile tile : objective.wanted()) {
      slot_of_[tile] = records_.size();
      records_.push_back(static_cast<std::uint16_t>(board.cell_of(tile)));
    }
    root.score = root.cost;
    layer_.push_back(root);
  }

  BeamResult run(Pace& pace, int moves_made) {
    const int patience = 20 + 2 * (size_.width + size_.height);
    int best_score = std::numeric_limits<int>::max();
    int best_depth = 0;
    for (int depth = 0; !layer_.empty() && depth < best_depth + patience; ++depth) {
      const BeamNode& best = layer_.front();
      if (best.misplaced == 0 || best.score <= objective_.good_enough())
        return {trace(depth), true};
      if (depth > 0 && best.score < best_score) {
        best_score = best.score;
        best_depth = depth;
      }
      if (!pace.spend(std::ssize(layer_))) break;
      expand_layer();
      keep_best(pace.width(moves_made + depth));
    }
    return {trace(best_depth), false};
  }

 private:
  static constexpr std::size_t kUnwanted = 0;

  // A node's tiles by cell, followed by the cells of the wanted tiles.
  [[nodiscard]] std::span<const std::uint16_t> record(std::size_t node) const {
    return std::span(records_).subspan(node * stride_, stride_);
  }

  void expand_layer() {
    candidates_.clear();
    for (std::uint32_t parent = 0; parent < layer_.size(); ++parent) {
      list_work(record(parent));
      for (const Direction direction : kDirections) {
        const Pos from = positions_[layer_[parent].gap] - step_of(direction);
        if (!size_.contains(from) || size_.index_of(from) == layer_[parent].previous_gap) continue;
        const BeamNode& child = candidates_.emplace_back(child_of(parent, direction, from));
        if (child.misplaced == 0) {
          candidates_.erase(candidates_.begin(), candidates_.end() - 1);
          return;
        }
      }
    }
  }

  void list_work(std::span<const std::uint16_t> record) {
    work_.clear();
    for (const Tile tile : objective_.wanted()) {
      const int cell = record[slot_of_[tile]];
      if (cell != home_of(tile)) work_.push_back(positions_[cell]);
    }
  }

  [[nodiscard]] BeamNode child_of(std::uint32_t parent, Direction direction, Pos source) const {
    const BeamNode& node = layer_[parent];
    const int from = size_.index_of(source);
    const int to = node.gap;
    const Tile tile = record(parent)[from];
    const auto before = objective_.term(tile, from);
    const auto after = objective_.term(tile, to);

    int cost = node.cost + after.cost - before.cost;
    int misplaced = node.misplaced;
    if (objective_.counts(tile)) {
      cost += objective_.conflict_change(record(parent), source, positions_[to]);
      misplaced += static_cast<int>(from == home_of(tile)) - static_cast<int>(to == home_of(tile));
    }
    return {.score = cost + objective_.gap_cost(steps_to_work(source)),
            .cost = cost,
            .hash = node.hash ^ before.hash ^ after.hash ^ objective_.term(kGap, from).hash ^
                    objective_.term(kGap, to).hash,
            .link = {parent, std::to_underlying(direction)},
            .misplaced = static_cast<std::int16_t>(misplaced),
            .gap = static_cast<std::int16_t>(from),
            .previous_gap = node.gap};
  }

  [[nodiscard]] int steps_to_work(Pos gap) const {
    int nearest = size_.width + size_.height;
    for (const Pos tile : work_) nearest = std::min(nearest, steps_between(gap, tile));
    return std::max(nearest, 1);
  }

  void sort_candidates() {
    ranking_.resize(candidates_.size());
    if (candidates_.empty()) return;
    const auto [lowest, highest] = std::ranges::minmax(candidates_, {}, &BeamNode::score);
    ranks_.assign(highest.score - lowest.score + 2, 0);
    for (const BeamNode& node : candidates_) ++ranks_[node.score - lowest.score + 1];
    std::partial_sum(ranks_.begin(), ranks_.end(), ranks_.begin());
    for (const BeamNode& node : candidates_) ranking_[ranks_[node.score - lowest.score]++] = node;
  }

  void keep_best(std::size_t width) {
    sort_candidates();
    seen_.reserve(width);
    layer_.clear();
    for (const BeamNode& node : ranking_) {
      if (seen_.insert(node.hash) || node.misplaced == 0) layer_.push_back(node);
      if (layer_.size() == width) break;
    }
    std::vector<Link>& links = history_.emplace_back(layer_.size());
    next_records_.resize(layer_.size() * stride_);
    for (std::size_t place = 0; const BeamNode& node : layer_) {
      const auto child = std::span(next_records_).subspan(place * stride_, stride_);
      const auto parent = record(node.link.parent);
      const Tile tile = parent[node.gap];
      std::ranges::copy(parent, child.begin());
      child[node.previous_gap] = tile;
      child[node.gap] = kGap;
      if (slot_of_[tile] != kUnwanted) child[slot_of_[tile]] = node.previous_gap;
      links[place++] = node.link;
    }
    records_.swap(next_records_);
  }

  // The moves to the best node of a layer.
  [[nodiscard]] Path trace(int depth) const {
    Path path(depth);
    for (std::uint32_t node = 0; depth-- > 0; node = history_[depth][node].parent) {
      path[depth] = static_cast<Direction>(history_[depth][node].move);
    }
    return path;
  }

  Size size_;
  const Objective& objective_;
  std::size_t stride_;
  std::vector<Pos> positions_;        // By cell, to spare a division.
  std::vector<std::size_t> slot_of_;  // By tile: where a record has its cell.

  std::vector<BeamNode> layer_;  // Best first.
  std::vector<std::uint16_t> records_;
  std::vector<std::vector<Link>> history_;
  RecentPositions seen_;

  // Scratch space, kept between layers.
  std::vector<Pos> work_;
  std::vector<BeamNode> candidates_;
  std::vector<std::uint32_t> ranks_;
  std::vector<BeamNode> ranking_;
  std::vector<std::uint16_t> next_records_;
};

}  // namespace

BeamResult beam_search(const Board& board, const Objective& objective, Pace& pace, int moves_made) {
  return Beam(board, objective).run(pace, moves_made);
}

}  // namespace quadrille::fifteen
