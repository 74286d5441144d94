#include "sudoku/solve/search.h"

#include <cstddef>
#include <cstdint>

#include "core/rng.h"
#include "sudoku/rules/classic.h"
#include "sudoku/solve/branching.h"
#include "sudoku/solve/position.h"
#include "sudoku/solve/subsets.h"

// AVX2 and the build's own baseline. Wider vectors would find no more to do.
#define HWY_DISABLED_TARGETS ((HWY_AVX2 - 1) | HWY_SSE4 | HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sudoku/solve/search.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

#include "sudoku/solve/propagate-inl.h"

HWY_BEFORE_NAMESPACE();
namespace quadrille::sudoku::solver::HWY_NAMESPACE {
namespace {

using OnePosition = hn::Full128<std::uint32_t>;
using Narrow = hn::Vec<OnePosition>;

HWY_INLINE Narrow load(const Plane& plane) { return hn::Load(OnePosition(), plane.data()); }
HWY_INLINE void store(Narrow cells, Plane& plane) { hn::Store(cells, OnePosition(), plane.data()); }

// Propagates in place. False if there is no solution.
HWY_NOINLINE bool settle(Position& position) {
  Planes<Narrow> cells;
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) cells[spot] = load(position.planes[spot]);
  if (propagate(cells) == 0) return false;
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) store(cells[spot], position.planes[spot]);
  return true;
}

struct Survivors {
  bool first = false;
  bool second = false;
};

// Both sides of a guess have to be searched to prove a solution unique, so where the vectors are
// wide enough they are propagated together.
HWY_NOINLINE Survivors settle_both(Position& first, Position& second) {
#if HWY_MAX_BYTES >= 32
  const hn::FixedTag<std::uint32_t, 2 * kLanes> both;
  Planes<hn::Vec<decltype(both)>> cells;
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) {
    cells[spot] = hn::Combine(both, load(second.planes[spot]), load(first.planes[spot]));
  }
  const unsigned sound = propagate(cells);
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) {
    store(hn::LowerHalf(OnePosition(), cells[spot]), first.planes[spot]);
    store(hn::UpperHalf(OnePosition(), cells[spot]), second.planes[spot]);
  }
  return {.first = (sound & 1U) != 0, .second = (sound & 2U) != 0};
#else
  return {.first = settle(first), .second = settle(second)};
#endif
}

HWY_INLINE SlotSet gather(Narrow flags) {
  alignas(sizeof(Plane)) Plane plane{};
  store(flags, plane);
  return to_slots(plane);
}

HWY_INLINE Census take_census(const Position& position) {
  const Fields<Narrow> fields;
  Narrow open = hn::Zero(OnePosition());
  Narrow wide = open;
  HWY_UNROLL(9)
  for (const Plane& plane : position.planes) {  // Each guard bit moves down to its spot's bit.
    const Narrow beyond_one = fields.without_lowest(load(plane));
    const Narrow beyond_two = fields.without_lowest(beyond_one);
    open = hn::ShiftRight<1>(hn::Or(open, fields.guard_if_any(beyond_one)));
    wide = hn::ShiftRight<1>(hn::Or(wide, fields.guard_if_any(beyond_two)));
  }
  return {.open = gather(open), .bivalue = gather(hn::Xor(open, wide))};
}

// A sparse grid can hold a small contradiction, such as three digits for two cells, that shows
// only once the rest is filled, and then again for every way to fill the rest. So after a long
// search for nothing it pays to look harder at the position before going on.
constexpr std::uint64_t kPatience = 500;

bool settle_thoroughly(Position& position) {
  while (remove_by_subsets(position)) {
    if (!settle(position)) return false;
  }
  return true;
}

// `position` is settled. Only a guess's first side recurses, and it fills a cell, so the depth
// stays below 81.
void explore(Search& search, Position& position) {
  while (true) {
    const Census census = take_census(position);
    if (census.open.empty()) {
      if (search.found++ == 0) search.first = position;
      return;
    }
    const Address cell = choose_cell(position, census);
    const DigitSet guess = DigitSet::of(choose_digit(position.at(cell), search.rng));
    const std::uint64_t guesses_before = search.guesses++;
    const std::uint64_t found_before = search.found;

    Position guessed = position;
    guessed.remove(cell, kDigits - guess);
    position.remove(cell, guess);
    const Survivors survivors = settle_both(guessed, position);
    if (survivors.first) explore(search, guessed);
    if (!survivors.second || search.found >= search.limit) return;

    const bool stuck = search.found == found_before && search.guesses - guesses_before > kPatience;
    if (stuck && !settle_thoroughly(position)) return;
  }
}

void run_on_target(Search& search, const Position& start) {
  Position position = start;
  if (search.limit > 0 && settle(position)) explore(search, position);
}

}  // namespace
}  // namespace quadrille::sudoku::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace quadrille::sudoku::solver {

HWY_EXPORT(run_on_target);

void run(Search& search, const Position& start) {
  HWY_DYNAMIC_DISPATCH(run_on_target)(search, start);
}

}  // namespace quadrille::sudoku::solver
#endif
