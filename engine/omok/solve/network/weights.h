#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "omok/solve/network/lines.h"

// The network's numbers, as docs/engines/omok.md describes them and tools/train writes them.
namespace quadrille::omok::network {

inline constexpr std::size_t kView = 16;  // What one color makes of a point.
inline constexpr std::size_t kWidth = 2 * kView;
inline constexpr std::size_t kWindow = 16;
inline constexpr std::size_t kFlags = 16;
inline constexpr std::size_t kHidden = 32;

inline constexpr int kActivationOne = 64;
inline constexpr int kWeightBits = 12;

// Black's view, and then White's.
struct alignas(64) Vector : std::array<std::int16_t, kWidth> {};

template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
  // Two inputs at a time, since that is how processors multiply: [input / 2][output][input % 2].
  alignas(64) std::array<std::int16_t, Inputs * Outputs> weights{};
  alignas(64) std::array<std::int32_t, Outputs> biases{};
};

// From the points to a value and a move order, for one side to move.
struct Head {
  Layer<kWidth, kWindow> window;
  Layer<kWidth + kWindow + kFlags, kHidden> first;
  Layer<kHidden, kHidden> second;
  Layer<kHidden, 1> value;
  Layer<kHidden, kWidth> taste;
  std::array<std::array<std::int16_t, kPointCount>, 4> nearness{};  // By lane and offset.
};

// Made ready for one rule set.
struct Tables {
  Lines lines;
  std::vector<Vector> by_line;  // By LineKind.
  ByColor<Head> heads;
};

class Weights {
 public:
  // Refuses a file that is damaged, or of another version.
  [[nodiscard]] static Result<std::shared_ptr<const Weights>> read(std::string_view file);

  [[nodiscard]] std::unique_ptr<Tables> tables_for(Rule rule) const;

 private:
  std::vector<std::int16_t> numbers_;
};

}  // namespace quadrille::omok::network
