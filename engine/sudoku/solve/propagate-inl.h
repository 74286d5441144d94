// The deductions that the search makes between guesses, without a branch or a table.
// Highway compiles this file once for each instruction set, hence the unusual guard.
#if defined(QUADRILLE_SUDOKU_PROPAGATE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef QUADRILLE_SUDOKU_PROPAGATE_INL_H
#undef QUADRILLE_SUDOKU_PROPAGATE_INL_H
#else
#define QUADRILLE_SUDOKU_PROPAGATE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "sudoku/solve/position.h"

HWY_BEFORE_NAMESPACE();
namespace quadrille::sudoku::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A Position in registers. A 256-bit vector holds two of them side by side.
template <class V>
using Planes = std::array<V, kSpots>;

// For each of a box's three rows (or columns), the digits that it can hold.
template <class V>
using Segments = std::array<V, 3>;

// Arithmetic on every cell of a plane at once.
template <class V>
class Fields {
 public:
  HWY_INLINE Fields() {
    // V8 rebuilds a vector constant at each use, which takes four instructions, but it keeps a
    // computed vector in a register. Reading through `volatile` makes this one computed.
    const volatile std::uint32_t ones = kEveryField;
    const hn::DFromV<V> tag;
    const V lanes_in_use = hn::Dup128VecFromValues(tag, ~0U, ~0U, ~0U, 0);
    const V lowest = hn::And(hn::Set(tag, ones), lanes_in_use);
    guards_ = hn::ShiftLeft<kSide>(lowest);
    digits_ = hn::Sub(guards_, lowest);
  }

  [[nodiscard]] HWY_INLINE V all_digits() const { return digits_; }
  [[nodiscard]] HWY_INLINE V all_guards() const { return guards_; }

  // The guard bit of each cell that has any digit, and below it the cell's digits minus one.
  [[nodiscard]] HWY_INLINE V decremented(V cells) const { return hn::Add(cells, digits_); }
  [[nodiscard]] HWY_INLINE V without_lowest(V cells) const {
    return hn::And(cells, decremented(cells));
  }
  [[nodiscard]] HWY_INLINE V guard_if_any(V cells) const {
    return hn::And(decremented(cells), guards_);
  }
  [[nodiscard]] HWY_INLINE V all_digits_if_any(V cells) const {
    const V guards = guard_if_any(cells);
    return hn::Sub(guards, hn::ShiftRight<kSide>(guards));
  }

 private:
  V digits_;
  V guards_;
};

// Each box's view of the other two boxes in its band, and in its stack.
struct AlongBand {
  template <class V>
  static HWY_INLINE V next(V boxes) {
    return hn::Per4LaneBlockShuffle<3, 0, 2, 1>(boxes);
  }
  template <class V>
  static HWY_INLINE V previous(V boxes) {
    return hn::Per4LaneBlockShuffle<3, 1, 0, 2>(boxes);
  }
};

// These leave stray bits above the third field, where no cell has any to lose.
struct AlongStack {
  template <class V>
  static HWY_INLINE V next(V boxes) {
    return hn::Or(hn::ShiftRight<kFieldWidth>(boxes), hn::ShiftLeft<2 * kFieldWidth>(boxes));
  }
  template <class V>
  static HWY_INLINE V previous(V boxes) {
    return hn::Or(hn::ShiftRight<2 * kFieldWidth>(boxes), hn::ShiftLeft<kFieldWidth>(boxes));
  }
};

// A digit can use one line in a box only if the two neighboring boxes can put it in the other two
// lines, one each. This one rule is pointing, claiming, and a filled cell clearing its lines.
template <class Along, class V>
HWY_INLINE Segments<V> supported(const Segments<V>& held) {
  const auto in_neighbors = [](V one, V other) HWY_ATTR {
    return hn::Or(hn::And(Along::next(one), Along::previous(other)),
                  hn::And(Along::next(other), Along::previous(one)));
  };
  return {in_neighbors(held[1], held[2]), in_neighbors(held[0], held[2]),
          in_neighbors(held[0], held[1])};
}

template <class V>
HWY_INLINE void apply_locked_candidates(Planes<V>& cells) {
  Segments<V> rows;
  Segments<V> columns;
  for (std::size_t i = 0; i < 3; ++i) {
    rows[i] = hn::Or3(cells[3 * i], cells[(3 * i) + 1], cells[(3 * i) + 2]);
    columns[i] = hn::Or3(cells[i], cells[i + 3], cells[i + 6]);
  }
  rows = supported<AlongBand>(rows);
  columns = supported<AlongStack>(columns);
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) {
    cells[spot] = hn::And(hn::And(cells[spot], rows[spot / 3]), columns[spot % 3]);
  }
}

// Takes the digit of each filled cell from the rest of its box. Returns those digits.
template <class V>
HWY_INLINE V apply_naked_singles(const Fields<V>& fields, Planes<V>& cells, V& faults) {
  Planes<V> singles;
  V placed = hn::Zero(hn::DFromV<V>());
  V inhabited = fields.all_guards();
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) {
    inhabited = hn::And(inhabited, fields.decremented(cells[spot]));
    const V open = fields.all_digits_if_any(fields.without_lowest(cells[spot]));
    singles[spot] = hn::AndNot(open, cells[spot]);
    placed = hn::Or(placed, singles[spot]);
  }
  HWY_UNROLL(9)
  for (std::size_t spot = 0; spot < kSpots; ++spot) {
    cells[spot] = hn::Or(hn::AndNot(placed, cells[spot]), singles[spot]);
  }
  faults = hn::Xor(inhabited, fields.all_guards());
  return placed;
}

// Fills each cell that is a digit's only place in its box. A digit's only place in a line has by
// now become that, through the locked candidates.
template <class V>
HWY_INLINE void apply_hidden_singles(const Fields<V>& fields, Planes<V>& cells, V placed,
                                     V& faults) {
  V once = cells[0];
  V twice = hn::Zero(hn::DFromV<V>());
  HWY_UNROLL(8)
  for (std::size_t spot = 1; spot < kSpots; ++spot) {
    twice = hn::OrAnd(twice, once, cells[spot]);
    once = hn::Or(once, cells[spot]);
  }
  HWY_UNROLL(9)
  for (V& cell : cells) {
    const V claimed = fields.all_digits_if_any(hn::AndNot(twice, cell));
    cell = hn::AndNot(hn::And(claimed, twice), cell);
  }
  const V homeless = hn::Xor(once, fields.all_digits());
  faults = hn::Or3(faults, homeless, hn::And(placed, twice));
}

// Candidates only go, so this changes whenever a cell does. It cannot wrap round to the same
// value while every box still has every digit.
template <class V>
HWY_INLINE V checksum(const Planes<V>& cells) {
  V sum = cells[0];
  HWY_UNROLL(8)
  for (std::size_t spot = 1; spot < kSpots; ++spot) sum = hn::Add(sum, cells[spot]);
  return sum;
}

// Bit i says whether the condition holds in every lane of the i-th position.
template <class D>
HWY_INLINE unsigned positions_where(D tag, hn::Mask<D> condition) {
  if constexpr (hn::MaxLanes(D()) == kLanes) {
    return hn::AllTrue(tag, condition) ? 1 : 0;
  } else {
    const std::uint64_t lanes = hn::BitsFromMask(tag, condition);
    return ((lanes & 0x0F) == 0x0F ? 1U : 0U) | (lanes >= 0xF0 ? 2U : 0U);
  }
}

// Deduces until nothing changes. Bit i of the result says that position i may have a solution.
template <class V>
HWY_INLINE unsigned propagate(Planes<V>& cells) {
  const hn::DFromV<V> tag;
  const Fields<V> fields;
  V before = checksum(cells);
  while (true) {
    V faults;
    apply_locked_candidates(cells);
    const V placed = apply_naked_singles(fields, cells, faults);
    apply_hidden_singles(fields, cells, placed, faults);

    const V after = checksum(cells);
    const unsigned sound = positions_where(tag, hn::Eq(faults, hn::Zero(tag)));
    const unsigned settled = positions_where(tag, hn::Eq(before, after));
    if ((sound & ~settled) == 0) return sound;
    before = after;
  }
}

}  // namespace quadrille::sudoku::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
