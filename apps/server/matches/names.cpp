#include "server/matches/names.h"

#include <array>

#include "core/text.h"

namespace quadrille::server {
namespace {

// No pair of these is one that a child would mind.
constexpr std::array kAdjectives{"Brave", "Bright", "Calm",  "Clever", "Curious", "Daring",
                                 "Eager", "Gentle", "Happy", "Honest", "Kind",    "Lucky",
                                 "Noble", "Quick",  "Sunny", "Wise"};
constexpr std::array kAnimals{"Badger",  "Bear",   "Beaver",   "Crane", "Deer",  "Dolphin", "Eagle",
                              "Falcon",  "Fox",    "Hedgehog", "Lion",  "Moose", "Otter",   "Owl",
                              "Penguin", "Rabbit", "Raccoon",  "Swan",  "Tiger", "Whale"};
static_assert(kAdjectives.size() * kAnimals.size() == kGeneratedNames);

}  // namespace

std::string generated_name(std::uint32_t seed, int number) {
  // It shares no factor with the count, and changes both words from one name to the next.
  constexpr std::size_t kStep = 61;
  const std::size_t index = (seed + (number * kStep)) % kGeneratedNames;
  return concat(kAdjectives[index / kAnimals.size()], ' ', kAnimals[index % kAnimals.size()]);
}

}  // namespace quadrille::server
