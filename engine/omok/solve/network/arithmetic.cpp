#include "omok/solve/network/arithmetic.h"

#include <cstring>

// AVX-512, AVX2 and the build's own baseline.
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SSE4 | HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "omok/solve/network/arithmetic.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace quadrille::omok::network::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::CappedTag<std::int16_t, kWidth>;
using Ints = hn::Repartition<std::int32_t, Shorts>;
constexpr std::size_t kShorts = hn::MaxLanes(Shorts());
constexpr std::size_t kInts = hn::MaxLanes(Ints());

HWY_INLINE auto load(const auto& vector, std::size_t at) { return hn::Load(Shorts(), &vector[at]); }
HWY_INLINE auto above_zero(auto lanes) {
  return hn::Max(lanes, hn::Zero(hn::DFromV<decltype(lanes)>()));
}

HWY_INLINE void store_narrowed(hn::Vec<Ints> lanes, std::int16_t* out) {
  const hn::Rebind<std::int16_t, Ints> narrow;
  hn::Store(hn::DemoteTo(narrow, lanes), narrow, out);
}

HWY_INLINE auto scaled(hn::Vec<Ints> sums) { return hn::ShiftRight<kWeightBits>(sums); }

// The outputs from `first` on, as many as a vector holds.
template <std::size_t Inputs, std::size_t Outputs>
HWY_INLINE auto outputs_of(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs,
                           std::size_t first) {
  auto sums = hn::Load(Ints(), &layer.biases[first]);
  HWY_UNROLL(16)
  for (std::size_t input = 0; input < Inputs; input += 2) {
    std::int32_t pair = 0;
    std::memcpy(&pair, inputs + input, sizeof pair);
    const auto both = hn::BitCast(Shorts(), hn::Set(Ints(), pair));
    sums = hn::Add(sums, hn::WidenMulPairwiseAdd(
                             Ints(), both, load(layer.weights, (input * Outputs) + (2 * first))));
  }
  return scaled(sums);
}

void apply_changes_on_target(const Vector* by_line, std::span<const Change> changes, Vector* points,
                             Vector* blocks) {
  for (const Change change : changes) {
    Vector& block = blocks[change.block];
    for (std::size_t at = 0; at < kWidth; at += kShorts) {
      const auto before = load(points[change.from], at);
      auto sum = hn::Sub(load(block, at), above_zero(before));
      if (change.from != change.to) {
        const auto after = hn::Add(hn::Sub(before, load(by_line[change.lost], at)),
                                   load(by_line[change.gained], at));
        hn::Store(after, Shorts(), &points[change.to][at]);
        sum = hn::Add(sum, above_zero(after));
      }
      hn::Store(sum, Shorts(), &block[at]);
    }
  }
}

// Each window is two blocks by two. One that is empty adds nothing.
void sum_windows(const Head& head, const Vector* blocks, Size grid, std::int16_t* out) {
  constexpr std::size_t kMostWindows = 64;
  std::array<Vector, kMostWindows> windows;
  std::size_t count = 0;
  for (int row = 0; row + 1 < grid.height; ++row) {
    const Vector* const upper = blocks + (row * grid.width);
    const Vector* const lower = upper + grid.width;
    for (int col = 0; col + 1 < grid.width; ++col, ++count) {
      for (std::size_t at = 0; at < kWidth; at += kShorts) {
        const auto left = hn::SaturatedAdd(load(upper[col], at), load(lower[col], at));
        const auto right = hn::SaturatedAdd(load(upper[col + 1], at), load(lower[col + 1], at));
        hn::Store(hn::SaturatedAdd(left, right), Shorts(), &windows[count][at]);
      }
    }
  }
  for (std::size_t first = 0; first < kWindow; first += kInts) {
    const auto of_empty = above_zero(scaled(hn::Load(Ints(), &head.window.biases[first])));
    auto total = hn::Zero(Ints());
    for (const Vector& window : std::span(windows).first(count)) {
      total = hn::Add(total,
                      hn::Sub(above_zero(outputs_of(head.window, window.data(), first)), of_empty));
    }
    store_narrowed(total, out + first);
  }
}

void find_hidden_on_target(const Head& head, const Vector* blocks, Size grid, unsigned flags,
                           Hidden& hidden) {
  alignas(64) std::array<std::int16_t, kWidth + kWindow + kFlags> facts;
  for (std::size_t at = 0; at < kWidth; at += kShorts) {
    auto sum = hn::Zero(Shorts());
    for (const Vector& block : std::span(blocks, grid.area()))
      sum = hn::SaturatedAdd(sum, load(block, at));
    hn::Store(sum, Shorts(), &facts[at]);
  }
  sum_windows(head, blocks, grid, &facts[kWidth]);
  for (std::size_t flag = 0; flag < kFlags; ++flag) {
    facts[kWidth + kWindow + flag] =
        static_cast<std::int16_t>(((flags >> flag) & 1U) * kActivationOne);
  }
  for (std::size_t first = 0; first < kHidden; first += kInts) {
    store_narrowed(above_zero(outputs_of(head.first, facts.data(), first)), &hidden[first]);
  }
}

HWY_INLINE std::int32_t dot(const auto& activations, const auto& factors) {
  auto sums = hn::Zero(Ints());
  for (std::size_t at = 0; at < kWidth; at += kShorts) {
    sums = hn::Add(sums, hn::WidenMulPairwiseAdd(Ints(), above_zero(load(activations, at)),
                                                 load(factors, at)));
  }
  return hn::ReduceSum(Ints(), sums);
}

std::int32_t value_on_target(const Head& head, const Hidden& hidden) {
  Hidden second;
  for (std::size_t first = 0; first < kHidden; first += kInts) {
    store_narrowed(outputs_of(head.second, hidden.data(), first), &second[first]);
  }
  return head.value.biases[0] + dot(second, head.value.weights);
}

void rate_points_on_target(const Head& head, const Hidden& hidden, const Vector* points,
                           std::span<std::int32_t> indices) {
  Vector taste;
  for (std::size_t first = 0; first < kWidth; first += kInts) {
    store_narrowed(outputs_of(head.taste, hidden.data(), first), &taste[first]);
  }
  for (std::int32_t& index : indices) index = dot(points[index], taste);
}

}  // namespace
}  // namespace quadrille::omok::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace quadrille::omok::network {

HWY_EXPORT(apply_changes_on_target);
HWY_EXPORT(find_hidden_on_target);
HWY_EXPORT(value_on_target);
HWY_EXPORT(rate_points_on_target);

void apply_changes(const Vector* by_line, std::span<const Change> changes, Vector* points,
                   Vector* blocks) {
  HWY_DYNAMIC_DISPATCH(apply_changes_on_target)(by_line, changes, points, blocks);
}

void find_hidden(const Head& head, const Vector* blocks, Size grid, unsigned flags,
                 Hidden& hidden) {
  HWY_DYNAMIC_DISPATCH(find_hidden_on_target)(head, blocks, grid, flags, hidden);
}

std::int32_t value_of(const Head& head, const Hidden& hidden) {
  return HWY_DYNAMIC_DISPATCH(value_on_target)(head, hidden);
}

void rate_points(const Head& head, const Hidden& hidden, const Vector* points,
                 std::span<std::int32_t> indices) {
  HWY_DYNAMIC_DISPATCH(rate_points_on_target)(head, hidden, points, indices);
}

}  // namespace quadrille::omok::network
#endif
