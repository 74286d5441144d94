#include "fifteen/solve/optimal/search.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace quadrille::fifteen {
namespace {

// One lower bound: the sum of the patterns' distances.
struct Estimate {
  std::array<Placement, kMaxPatterns> placements;
  std::array<std::uint8_t, kMaxPatterns> distances;
  std::uint8_t total;
};

// Looks a board up as it stands, or transposed: a square board then needs just as many moves, and
// the same tables give a second opinion.
class Lookup {
 public:
  Lookup(const Tables& tables, bool reflect) : patterns_(tables.patterns()), reflect_(reflect) {
    const Size size = tables.size();
    for (int cell = 0; cell < size.area(); ++cell) {
      cell_[cell] = static_cast<std::uint8_t>(reflect ? transposed(size, cell) : cell);
    }
    for (std::uint8_t number = 0; const PatternTable& table : patterns_) {
      for (const Tile tile : table.tiles()) {
        owner_[tile_for(cell_[home_of(tile)])] = {&table, number};
      }
      ++number;
    }
  }

  [[nodiscard]] Estimate estimate(const Board& board) const {
    const Board seen = reflect_ ? board.transposed() : board;
    Estimate estimate{};
    for (std::size_t number = 0; const PatternTable& table : patterns_) {
      estimate.placements[number] = table.place(seen);
      estimate.distances[number] = static_cast<std::uint8_t>(table.distance(seen));
      estimate.total += estimate.distances[number++];
    }
    return estimate;
  }

  // Finds the table's entry and asks the processor for it, but does not wait.
  [[nodiscard]] Placement slide(const Estimate& before, Tile tile, int from, int to) const {
    const auto [table, number] = owner_[tile];
    const Placement after = table->index().slide(before.placements[number], cell_[from], cell_[to]);
    table->prefetch(after);
    return after;
  }

  // One more or one fewer.
  [[nodiscard]] int change(const Estimate& before, Tile tile, Placement after) const {
    const auto [table, number] = owner_[tile];
    return table->slope(before.distances[number], after);
  }

  void update(Estimate& estimate, Tile tile, Placement after, int change) const {
    const std::uint8_t number = owner_[tile].number;
    estimate.placements[number] = after;
    estimate.distances[number] = static_cast<std::uint8_t>(estimate.distances[number] + change);
    estimate.total = static_cast<std::uint8_t>(estimate.total + change);
  }

 private:
  struct Owner {
    const PatternTable* table;
    std::uint8_t number;
  };

  std::span<const PatternTable> patterns_;
  bool reflect_;
  std::array<Owner, kMaxPatternCells> owner_{};  // By tile.
  std::array<std::uint8_t, kMaxPatternCells> cell_{};
};

struct Node {
  std::uint64_t tiles;  // Four bits a cell.
  Estimate plain;
  Estimate mirror;
  MoveFilter::Move arrival;  // Its `from` is now the gap.
  std::uint16_t parent;      // Within the parents' batch.
};

// A move from a node, on its way to becoming one.
struct Slide {
  MoveFilter::Move move;
  std::uint16_t parent;
  Tile tile;
  Placement plain;
  Placement mirror;
  int plain_change;
  int mirror_change;
};

// Depth first, but a batch of nodes at a time. One at a time, the processor would sit waiting for
// each table entry and then mispredict the branch on it; in a batch the loads overlap and nothing
// branches. Solutions are still met in dictionary order, so any tables give the same one.
class Search {
 public:
  Search(const Tables& tables, Budget& budget)
      : filter_(tables.filter()),
        budget_(budget),
        plain_(tables, false),
        mirror_(tables, tables.size().width == tables.size().height) {}

  std::optional<Path> run(const Board& board, int max_length) {
    Node root{};
    for (int cell = 0; cell < board.cells(); ++cell) {
      root.tiles |= std::uint64_t{board.at(cell)} << (4 * cell);
    }
    root.plain = plain_.estimate(board);
    root.mirror = mirror_.estimate(board);
    root.arrival = MoveFilter::start(board.gap());

    // Every solution has the parity of the estimates.
    for (int length = std::max(root.plain.total, root.mirror.total);
         length <= max_length && !stopped_; length += 2) {
      levels_.resize(static_cast<std::size_t>(length));
      if (descend({&root, 1}, length)) {
        std::ranges::reverse(path_);
        return path_;
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kBatch = 64;
  static constexpr std::size_t kMaxSlides = kBatch * kDirections.size();

  // Which of the nodes reaches the goal in `left` moves. Appends those to the path, last first.
  std::optional<std::size_t> descend(std::span<const Node> nodes, int left) {
    if (left == 0) return 0;
    stopped_ = stopped_ || !budget_.spend(std::ssize(nodes));
    if (stopped_) return std::nullopt;

    std::vector<Node>& children = levels_[static_cast<std::size_t>(left - 1)];
    make_children(nodes, keep_promising(nodes, list_slides(nodes), left), children);
    for (std::size_t first = 0; first < children.size(); first += kBatch) {
      const auto batch =
          std::span(children).subspan(first, std::min(kBatch, children.size() - first));
      if (const auto winner = descend(batch, left - 1)) {
        path_.push_back(batch[*winner].arrival.direction);
        return batch[*winner].parent;
      }
    }
    return std::nullopt;
  }

  std::span<Slide> list_slides(std::span<const Node> nodes) {
    std::size_t count = 0;
    for (std::uint16_t parent = 0; const Node& node : nodes) {
      const MoveFilter::Choices& choices = filter_.choices(node.arrival.next);
      // Writing all four and keeping some is faster than a loop of varying length.
      for (std::size_t slot = 0; slot < choices.moves.size(); ++slot) {
        slides_[count + slot].move = choices.moves[slot];
        slides_[count + slot].parent = parent;
      }
      count += choices.count;
      ++parent;
    }
    const auto slides = std::span(slides_).first(count);
    for (Slide& slide : slides) {
      const Node& node = nodes[slide.parent];
      const int from = slide.move.from;
      const int gap = node.arrival.from;
      slide.tile = (node.tiles >> (4 * from)) & 15U;
      slide.plain = plain_.slide(node.plain, slide.tile, from, gap);
      slide.mirror = mirror_.slide(node.mirror, slide.tile, from, gap);
    }
    return slides;
  }

  std::span<const Slide*> keep_promising(std::span<const Node> nodes, std::span<Slide> slides,
                                         int left) {
    std::size_t kept = 0;
    for (Slide& slide : slides) {
      const Node& node = nodes[slide.parent];
      slide.plain_change = plain_.change(node.plain, slide.tile, slide.plain);
      slide.mirror_change = mirror_.change(node.mirror, slide.tile, slide.mirror);
      const int needed =
          std::max(node.plain.total + slide.plain_change, node.mirror.total + slide.mirror_change);
      promising_[kept] = &slide;
      kept += needed < left ? 1 : 0;
    }
    return std::span(promising_).first(kept);
  }

  void make_children(std::span<const Node> nodes, std::span<const Slide*> slides,
                     std::vector<Node>& children) const {
    children.clear();
    for (const Slide* kept : slides) {
      const Slide& slide = *kept;
      Node& child = children.emplace_back(nodes[slide.parent]);
      const std::uint64_t tile = slide.tile;
      child.tiles ^= (tile << (4 * slide.move.from)) | (tile << (4 * child.arrival.from));
      plain_.update(child.plain, slide.tile, slide.plain, slide.plain_change);
      mirror_.update(child.mirror, slide.tile, slide.mirror, slide.mirror_change);
      child.arrival = slide.move;
      child.parent = slide.parent;
    }
  }

  const MoveFilter& filter_;
  Budget& budget_;
  Lookup plain_;
  Lookup mirror_;
  std::array<Slide, kMaxSlides> slides_{};
  std::array<const Slide*, kMaxSlides> promising_{};
  std::vector<std::vector<Node>> levels_;  // By moves left.
  Path path_;
  bool stopped_ = false;
};

}  // namespace

std::optional<Path> find_optimal(const Tables& tables, const Board& board, Budget& budget,
                                 int max_length) {
  return Search(tables, budget).run(board, max_length);
}

}  // namespace quadrille::fifteen
