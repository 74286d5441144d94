#include "omok/solve/network/weights.h"

#include <boost/crc.hpp>
#include <cstring>
#include <optional>
#include <span>

#include "omok/solve/weights.h"

namespace quadrille::omok::network {
namespace {

constexpr std::string_view kMagic = "QOMOKNET";
constexpr std::uint32_t kVersion = 1;
constexpr std::size_t kHeaderBytes = kMagic.size() + (2 * sizeof(std::uint32_t));

constexpr std::size_t layer_size(std::size_t inputs, std::size_t outputs) {
  return (inputs + 1) * outputs;
}

constexpr std::size_t kViewSize = 2 * kSpans * kView;
constexpr std::size_t kSetSize =
    kViewSize + layer_size(kWidth, kWindow) + layer_size(kWidth + kWindow + kFlags, kHidden) +
    layer_size(kHidden, kHidden) + layer_size(kHidden, 1) + layer_size(kHidden, kWidth) +
    (weights::kLanes * weights::kDistances);
// One for each rule set, and a last one for White in Renju, where the colors play different games.
constexpr std::size_t kSets = 6;

std::size_t set_of(Rule rule, Color color) {
  if (rule == Rule::kRenju && color == Color::kWhite) return kSets - 1;
  return std::to_underlying(rule == Rule::kLooseCaro ? Rule::kCaro : rule);
}

std::uint32_t word_at(std::string_view file, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, file.data() + offset, sizeof word);
  return word;
}

// The file has the mover's view first. The evaluator has Black's, so for White the halves of each
// Vector change places: among the first `turned_inputs` inputs and `turned_outputs` outputs.
template <std::size_t Inputs, std::size_t Outputs>
void read_layer(std::span<const std::int16_t>& numbers, Layer<Inputs, Outputs>& layer,
                std::size_t turned_inputs = 0, std::size_t turned_outputs = 0) {
  const auto placed = [](std::size_t index, std::size_t turned) {
    return index < turned ? index ^ kView : index;
  };
  for (std::size_t row = 0; row < Outputs; ++row) {
    const std::size_t output = placed(row, turned_outputs);
    for (std::size_t column = 0; column < Inputs; ++column) {
      const std::size_t input = placed(column, turned_inputs);
      layer.weights[(((input / 2 * Outputs) + output) * 2) + (input % 2)] =
          numbers[(row * Inputs) + column];
    }
    // With a half, so that the shift rounds.
    layer.biases[output] = ((2 * numbers[(Outputs * Inputs) + row]) + 1) << (kWeightBits - 1);
  }
  numbers = numbers.subspan(layer_size(Inputs, Outputs));
}

void read_head(std::span<const std::int16_t> numbers, Color mover, Head& head) {
  const std::size_t turned = mover == Color::kWhite ? kWidth : 0;
  read_layer(numbers, head.window, turned);
  read_layer(numbers, head.first, turned);
  read_layer(numbers, head.second);
  read_layer(numbers, head.value);
  read_layer(numbers, head.taste, 0, turned);
  for (std::size_t lane = 0; lane < weights::kLanes; ++lane) {
    for (int offset = 0; offset < kPointCount; ++offset) {
      head.nearness[lane][offset] =
          numbers[weights::nearness(lane, offset) - weights::kNearnessStart];
    }
  }
}

}  // namespace

Result<std::shared_ptr<const Weights>> Weights::read(std::string_view file) {
  const auto damaged = [] { return fail("omok.network_damaged", "the network's file is damaged"); };
  if (file.size() < kHeaderBytes || !file.starts_with(kMagic)) return damaged();
  if (const std::uint32_t version = word_at(file, kMagic.size()); version != kVersion) {
    return fail("omok.network_version",
                "the network's file has version {version}, and this program reads {known}",
                {{"version", version}, {"known", kVersion}});
  }
  const std::string_view body = file.substr(kHeaderBytes);
  if (body.size() != kSets * kSetSize * sizeof(std::int16_t)) return damaged();
  boost::crc_32_type checksum;
  checksum.process_bytes(body.data(), body.size());
  if (checksum.checksum() != word_at(file, kMagic.size() + sizeof kVersion)) return damaged();

  auto read = std::make_shared<Weights>();
  read->numbers_.resize(kSets * kSetSize);
  std::memcpy(read->numbers_.data(), body.data(), body.size());
  return read;
}

std::unique_ptr<Tables> Weights::tables_for(Rule rule) const {
  auto tables = std::make_unique<Tables>();
  tables->by_line.resize(kLineKinds);
  for (const Color color : kColors) {
    const auto set = std::span(numbers_).subspan(set_of(rule, color) * kSetSize, kSetSize);
    read_head(set.subspan(kViewSize), color, tables->heads[color]);
    for (std::size_t kind = 0; kind < kLineKinds; ++kind) {
      if (!tables->lines.has_stones(kind)) continue;
      const auto own = set.subspan(kView * tables->lines.span_of(kind, color));
      const auto other =
          set.subspan(kView * (kSpans + tables->lines.span_of(kind, opponent(color))));
      for (std::size_t i = 0; i < kView; ++i) {
        tables->by_line[kind][(std::to_underlying(color) * kView) + i] =
            static_cast<std::int16_t>(own[i] + other[i]);
      }
    }
  }
  return tables;
}

}  // namespace quadrille::omok::network
