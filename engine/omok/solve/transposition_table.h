#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "omok/rules/board.h"
#include "omok/solve/score.h"

namespace quadrille::omok {

enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

// What an earlier search found out about a position.
struct Memo {
  Point move{};
  Score score = 0;
  int depth = 0;
  Bound bound = Bound::kNone;

  // Whether the true score is known to be at least, or at most, `score`.
  [[nodiscard]] bool is_floor() const { return bound == Bound::kLower || bound == Bound::kExact; }
  [[nodiscard]] bool is_ceiling() const { return bound == Bound::kUpper || bound == Bound::kExact; }
};

// The transposition table. Wins are stored by their distance from the position, not from the root,
// so both `find` and `store` need the ply. Several threads may use both at once.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t bytes);

  void clear();
  // Entries of earlier searches give way first.
  void begin_search() { age_.fetch_add(1, std::memory_order_relaxed); }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index_of(key)]); }
  [[nodiscard]] Memo find(std::uint64_t key, int ply) const;
  void store(std::uint64_t key, int ply, const Memo& memo);

 private:
  struct Entry {
    Point move{};
    std::int16_t score = 0;
    std::int16_t depth = 0;
    Bound bound = Bound::kNone;
    std::uint8_t age = 0;
  };
  // One cache line. A check is part of the key mixed with the entry, so an entry that two threads
  // have written at once belongs to no position.
  struct alignas(64) Bucket {
    static constexpr std::size_t kSize = 5;

    std::array<std::atomic<std::uint64_t>, kSize> entries{};
    std::array<std::atomic<std::uint32_t>, kSize> checks{};

    [[nodiscard]] Entry at(std::size_t slot) const;
    [[nodiscard]] std::optional<Entry> find(std::size_t slot, std::uint64_t key) const;
    void set(std::size_t slot, std::uint64_t key, Entry entry);
  };

  [[nodiscard]] std::size_t index_of(std::uint64_t key) const {
    return static_cast<std::size_t>(((key >> 32U) * buckets_.size()) >> 32U);
  }

  std::vector<Bucket> buckets_;
  std::atomic<std::uint8_t> age_ = 0;
};

}  // namespace quadrille::omok
