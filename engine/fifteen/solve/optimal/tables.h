#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fifteen/rules/board.h"
#include "fifteen/solve/optimal/move_filter.h"
#include "fifteen/solve/optimal/pattern_table.h"

namespace quadrille::fifteen {

inline constexpr std::size_t kMaxPatterns = 3;

// On 4x4, patterns of 6, 6 and 3 tiles, which a browser builds at once, or of 7, 7 and 1, which
// take ten times as long and search several times as fast. Both give the same solutions.
enum class TableSet : std::uint8_t { kCompact, kLarge };

// All that the optimal search needs for one size of board. Threads may share it.
class Tables {
 public:
  // Changes whenever the meaning of `save()` does.
  static constexpr std::uint64_t kFormat = 1;

  [[nodiscard]] static constexpr bool exist_for(Size size) {
    return size.area() <= kMaxPatternCells;
  }

  // Takes the patterns' bits from `saved` if that has them all, and otherwise builds them.
  explicit Tables(Size size, TableSet set = TableSet::kCompact,
                  std::span<const std::uint64_t> saved = {});
  [[nodiscard]] std::vector<std::uint64_t> save() const;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::span<const PatternTable> patterns() const { return patterns_; }
  [[nodiscard]] const MoveFilter& filter() const { return filter_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  Size size_;
  std::vector<PatternTable> patterns_;
  MoveFilter filter_;
};

}  // namespace quadrille::fifteen
