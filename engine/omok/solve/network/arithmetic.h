#pragma once

#include <cstdint>
#include <span>

#include "omok/solve/network/weights.h"

// The network's vector code. It is all in integers, so every processor gives the same numbers.
namespace quadrille::omok::network {

// A point's Vector becomes the one at `from`, less the line `lost` and with the line `gained`.
// With `from` equal to `to` the point has been taken, and adds nothing more.
struct Change {
  std::uint32_t from;
  std::uint32_t to;
  LineKind lost;
  LineKind gained;
  std::uint32_t block;
};

// `blocks` hold the sums of their points, of which only what is above zero counts.
void apply_changes(const Vector* by_line, std::span<const Change> changes, Vector* points,
                   Vector* blocks);

struct alignas(64) Hidden : std::array<std::int16_t, kHidden> {};

// `flags` has a bit for each threat of the mover, and then of the other side.
void find_hidden(const Head& head, const Vector* blocks, Size grid, unsigned flags, Hidden& hidden);

// In log-odds, where one is kActivationOne << kWeightBits.
[[nodiscard]] std::int32_t value_of(const Head& head, const Hidden& hidden);

// Replaces each index into `points` by how much the mover likes that point. One unit of log-odds is
// kActivationOne squared.
void rate_points(const Head& head, const Hidden& hidden, const Vector* points,
                 std::span<std::int32_t> indices);

}  // namespace quadrille::omok::network
