#include "omok/solve/transposition_table.h"

#include <algorithm>

namespace quadrille::omok {
namespace {

Score further_by(Score score, int plies) {
  if (!is_decided(score)) return score;
  return is_win(score) ? score - plies : score + plies;
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

void TranspositionTable::clear() {
  std::ranges::fill(buckets_, Bucket{});
  age_ = 0;
}

Memo TranspositionTable::find(std::uint64_t key, int ply) const {
  for (const Entry& entry : buckets_[index_of(key)].entries) {
    if (entry.check != static_cast<std::uint32_t>(key)) continue;
    return {.move = entry.move,
            .score = further_by(entry.score, ply),
            .depth = entry.depth,
            .bound = entry.bound};
  }
  return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, const Memo& memo) {
  const auto check = static_cast<std::uint32_t>(key);
  auto& entries = buckets_[index_of(key)].entries;
  auto slot = std::ranges::find(entries, check, &Entry::check);
  Point move = memo.move;
  if (slot == entries.end()) {
    slot = std::ranges::min_element(entries, {}, [&](const Entry& entry) {
      if (entry.bound == Bound::kNone) return -kInfinity;
      return entry.depth - (4 * kPly * static_cast<std::uint8_t>(age_ - entry.age));
    });
  } else {
    if (move == Point{}) move = slot->move;
    const bool keeps = slot->age == age_ && slot->depth > memo.depth + (3 * kPly);
    if (keeps && memo.bound != Bound::kExact && !is_decided(memo.score)) return;
  }
  *slot = {.check = check,
           .move = move,
           .score = static_cast<std::int16_t>(further_by(memo.score, -ply)),
           .depth = static_cast<std::int16_t>(memo.depth),
           .bound = memo.bound,
           .age = age_};
}

}  // namespace quadrille::omok
