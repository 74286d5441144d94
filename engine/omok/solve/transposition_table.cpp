#include "omok/solve/transposition_table.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace quadrille::omok {
namespace {

Score further_by(Score score, int plies) {
  if (!is_decided(score)) return score;
  return is_win(score) ? score - plies : score + plies;
}

constexpr auto kUnordered = std::memory_order_relaxed;

std::uint32_t check_of(std::uint64_t key, std::uint64_t entry) {
  return static_cast<std::uint32_t>(key ^ entry ^ (entry >> 32U));
}

}  // namespace

TranspositionTable::Entry TranspositionTable::Bucket::at(std::size_t slot) const {
  return std::bit_cast<Entry>(entries[slot].load(kUnordered));
}

std::optional<TranspositionTable::Entry> TranspositionTable::Bucket::find(std::size_t slot,
                                                                          std::uint64_t key) const {
  const std::uint64_t entry = entries[slot].load(kUnordered);
  if (checks[slot].load(kUnordered) != check_of(key, entry)) return std::nullopt;
  return std::bit_cast<Entry>(entry);
}

void TranspositionTable::Bucket::set(std::size_t slot, std::uint64_t key, Entry entry) {
  const auto bits = std::bit_cast<std::uint64_t>(entry);
  entries[slot].store(bits, kUnordered);
  checks[slot].store(check_of(key, bits), kUnordered);
}

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

void TranspositionTable::clear() {
  for (Bucket& bucket : buckets_) std::construct_at(&bucket);
  age_ = 0;
}

Memo TranspositionTable::find(std::uint64_t key, int ply) const {
  const Bucket& bucket = buckets_[index_of(key)];
  for (std::size_t slot = 0; slot < Bucket::kSize; ++slot) {
    if (const auto entry = bucket.find(slot, key)) {
      return {.move = entry->move,
              .score = further_by(entry->score, ply),
              .depth = entry->depth,
              .bound = entry->bound};
    }
  }
  return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, const Memo& memo) {
  Bucket& bucket = buckets_[index_of(key)];
  const std::uint8_t age = age_.load(kUnordered);
  Entry entry{.move = memo.move,
              .score = static_cast<std::int16_t>(further_by(memo.score, -ply)),
              .depth = static_cast<std::int16_t>(memo.depth),
              .bound = memo.bound,
              .age = age};
  const auto slots = std::views::iota(std::size_t{0}, Bucket::kSize);
  for (const std::size_t slot : slots) {
    const auto old = bucket.find(slot, key);
    if (!old) continue;
    if (entry.move == Point{}) entry.move = old->move;
    const bool keeps = old->age == age && old->depth > memo.depth + (3 * kPly);
    if (!keeps || memo.bound == Bound::kExact || is_decided(memo.score))
      bucket.set(slot, key, entry);
    return;
  }
  const auto worth = [&](std::size_t slot) {
    const Entry old = bucket.at(slot);
    if (old.bound == Bound::kNone) return -kInfinity;
    return old.depth - (4 * kPly * static_cast<std::uint8_t>(age - old.age));
  };
  bucket.set(std::ranges::min(slots, {}, worth), key, entry);
}

}  // namespace quadrille::omok
