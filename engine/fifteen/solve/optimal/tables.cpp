#include "fifteen/solve/optimal/tables.h"

#include <algorithm>
#include <memory>

namespace quadrille::fifteen {
namespace {

using Partition = std::vector<std::vector<Tile>>;

// Two moves more prune a further tenth of the nodes, but take five times as long to learn.
constexpr int kFilterDepth = 10;

// Six tiles at a time, along the board's longer side, so that each pattern is a compact block.
Partition blocks_of_six(Size size) {
  const bool by_columns = size.width > size.height;
  Partition partition;
  for (int count = 0; count + 1 < size.area(); ++count) {
    if (count % 6 == 0) partition.emplace_back();
    const int cell = by_columns ? size.index_of({count / size.height, count % size.height}) : count;
    partition.back().push_back(tile_for(cell));
  }
  return partition;
}

// The 4x4 partitions needed the fewest nodes, of those tried, on random boards.
Partition partition_of(Size size, TableSet set) {
  if (size != Size{4, 4}) return blocks_of_six(size);
  if (set == TableSet::kLarge) return {{1, 2, 3, 4, 5, 6, 7}, {9, 10, 11, 12, 13, 14, 15}, {8}};
  return {{1, 2, 3, 4, 6, 7}, {8, 10, 11, 12, 14, 15}, {5, 9, 13}};
}

}  // namespace

Tables::Tables(Size size, TableSet set, std::span<const std::uint64_t> saved)
    : size_(size), filter_(size, kFilterDepth) {
  std::shared_ptr<const PlacementIndex> index;
  for (const std::vector<Tile>& tiles : partition_of(size, set)) {
    if (patterns_.empty() || patterns_.back().tiles().size() != tiles.size()) {
      index = std::make_shared<PlacementIndex>(size, static_cast<int>(tiles.size()));
    }
    const std::size_t words = std::min(saved.size(), index->shapes() * index->words_per_shape());
    patterns_.emplace_back(index, tiles, saved.first(words));
    saved = saved.subspan(words);
  }
}

std::vector<std::uint64_t> Tables::save() const {
  std::vector<std::uint64_t> words;
  for (const PatternTable& pattern : patterns_) {
    words.insert(words.end(), pattern.bits().begin(), pattern.bits().end());
  }
  return words;
}

std::size_t Tables::bytes() const {
  std::size_t total = filter_.bytes();
  const PlacementIndex* counted = nullptr;
  for (const PatternTable& pattern : patterns_) {
    total += pattern.bits().size_bytes();
    if (&pattern.index() != counted) total += pattern.index().bytes();
    counted = &pattern.index();
  }
  return total;
}

}  // namespace quadrille::fifteen
