// Most changes to the bytes of JSON only break its syntax. This mostly changes one value instead,
// so that the fuzzer gets through to the code that reads the values.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "api/json.h"
#include "core/rng.h"
#include "core/text.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t capacity);

namespace quadrille::fuzz {
namespace {

constexpr auto kOddValues = std::to_array<std::string_view>(
    {"null", "true", "\"\"", "[]", "{}", "0", "-1", "0.5", "1e300", "255", "257", "65536",
     "2147483647", "-2147483648", "4294967295", "9223372036854775807", "-9223372036854775808"});

std::string mutated(std::string text) {
  constexpr std::size_t kRoomToGrow = 64;
  const std::size_t size = text.size();
  text.resize(size + kRoomToGrow);
  text.resize(LLVMFuzzerMutate(text.data(), size, text.size()));
  return text;
}

void mutate(Json& value, Rng& rng) {
  const bool has_parts = value.is_structured() && !value.empty();
  const int choice = rng.below(16);
  if (choice == 0 || (!has_parts && !value.is_string() && choice < 8)) {
    value = *parse_json(rng.pick(kOddValues));
  } else if (value.is_string()) {
    value = mutated(value.get<std::string>());
  } else if (!has_parts) {
    value = rng.below(32);
  } else {
    const auto part = std::next(value.begin(), rng.below(static_cast<int>(value.size())));
    if (choice == 1) {
      value.erase(part);
    } else if (choice < 6 && value.is_array()) {
      value.push_back(Json(*part));
      mutate(value.back(), rng);
    } else {
      mutate(*part, rng);
    }
  }
}

// With one of its lines changed, if that line is JSON.
std::optional<std::string> with_another_value(std::string_view input, Rng& rng) {
  std::vector<std::string_view> lines = words(input, "\n");
  if (lines.empty()) return std::nullopt;
  std::string_view& line = lines[rng.below(static_cast<int>(lines.size()))];
  auto json = parse_json(line);
  if (!json) return std::nullopt;
  mutate(json->contains("params") ? json->at("params") : *json, rng);
  const std::string changed = api::to_line(*json);
  line = changed;
  return join(lines, "\n");
}

}  // namespace
}  // namespace quadrille::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  quadrille::Rng rng(seed);
  const auto changed =
      rng.below(4) == 0 ? std::nullopt : quadrille::fuzz::with_another_value({data, size}, rng);
  if (!changed || changed->size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
  std::ranges::copy(*changed, data);
  return changed->size();
}
