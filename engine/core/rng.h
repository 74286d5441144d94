#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <ranges>

namespace quadrille {

// The xoshiro256** generator of Blackman and Vigna, with its own bounded draw and shuffle: the
// standard library's differ between implementations, and a seed must give one board everywhere.
class Rng {
 public:
  // Streams of one seed are independent, so item n of a batch is the same on any thread.
  constexpr explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t counter = mix(seed) ^ mix(mix(stream) + kGolden);
    for (std::uint64_t& word : state_) word = mix(counter += kGolden);
  }

  constexpr std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17U;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  // Uniform in [0, bound), for bound > 0. Lemire's method: multiply, and redraw the few products
  // that would favor some results.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = (next() >> 32U) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= -range % range) return static_cast<int>(product >> 32U);
    }
  }

  // Uniform in [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  constexpr void shuffle(std::ranges::random_access_range auto&& items) {
    const auto first = std::ranges::begin(items);
    for (auto left = static_cast<int>(std::ranges::size(items)); left > 1; --left) {
      std::ranges::iter_swap(first + (left - 1), first + below(left));
    }
  }

  // One of `items`, which must not be empty.
  constexpr auto pick(const std::ranges::random_access_range auto& items) {
    return std::ranges::begin(items)[below(static_cast<int>(std::ranges::size(items)))];
  }

 private:
  static constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15;

  // The SplitMix64 finalizer: neighboring seeds give unrelated states.
  static constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EB;
    return x ^ (x >> 31U);
  }

  std::array<std::uint64_t, 4> state_{};
};

}  // namespace quadrille
