#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

#include "core/rng.h"
#include "sudoku/rules/classic.h"
#include "sudoku/rules/sets.h"
#include "sudoku/solve/position.h"

// Where to guess. Inline, so that it is compiled with each instruction set's own bit counting.
namespace quadrille::sudoku::solver {

// A cell, numbered by its bit in a Plane whose fields hold one bit for each spot.
enum class Slot : std::uint8_t {};
inline constexpr int kSlotCount = 96;
using SlotSet = Set<Slot, Words<2>>;

[[nodiscard]] constexpr int index_of(Slot slot) { return std::to_underlying(slot); }
[[nodiscard]] constexpr Slot slot_of(Address cell) {
  return static_cast<Slot>((32 * cell.lane) + cell.shift + cell.spot);
}
[[nodiscard]] constexpr SlotSet to_slots(const Plane& flags) {
  return SlotSet::from_bits({{flags[0] | (std::uint64_t{flags[1]} << 32), flags[2]}});
}

struct SlotFacts {
  SlotSet peers;
  Address address;
};

inline constexpr KeyedArray<Slot, SlotFacts, kSlotCount> kSlots = [] {
  KeyedArray<Slot, SlotFacts, kSlotCount> slots;
  for (const Cell cell : kCells) {
    SlotFacts& facts = slots[slot_of(kAddresses[cell])];
    facts.address = kAddresses[cell];
    for (const Cell peer : kClassicGrid.peers_of(cell))
      facts.peers.insert(slot_of(kAddresses[peer]));
  }
  return slots;
}();

struct Census {
  SlotSet open;     // Cells with several candidates.
  SlotSet bivalue;  // Cells with exactly two.
};

// The slot with the highest score, and the last of equals. Branch-free but for the loop.
[[gnu::always_inline]] inline Slot best_of(SlotSet slots, const auto& score) {
  int best = 0;
  for (const Slot slot : slots) best = std::max(best, (score(slot) << 8) | index_of(slot));
  return static_cast<Slot>(best & 0xFF);
}

// A cell with the fewest candidates and, among those, the most open peers for a guess to affect.
[[gnu::always_inline]] inline Address choose_cell(const Position& position, const Census& census) {
  const auto reach = [&](Slot slot) { return (kSlots[slot].peers & census.open).size(); };
  if (!census.bivalue.empty()) return kSlots[best_of(census.bivalue, reach)].address;

  const auto narrowness = [&](Slot slot) {
    const int missing = kSide - position.at(kSlots[slot].address).size();
    return (missing * 32) + reach(slot);
  };
  return kSlots[best_of(census.open, narrowness)].address;
}

inline Digit choose_digit(DigitSet digits, Rng* rng) {
  if (rng == nullptr) return digits.front();
  return *std::next(digits.begin(), rng->below(digits.size()));
}

}  // namespace quadrille::sudoku::solver
