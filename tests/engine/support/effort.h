#pragma once

#include <cstddef>
#include <cstdlib>

namespace quadrille::testing {

// QUADRILLE_THOROUGH=1 runs the sampled tests at full size, which takes some minutes.
inline std::size_t scaled(std::size_t quick, std::size_t thorough) {
  return std::getenv("QUADRILLE_THOROUGH") != nullptr ? thorough : quick;
}

inline std::size_t drills_of_each_skill() { return scaled(3, 200); }

}  // namespace quadrille::testing
