#pragma once

#include <cstdint>
#include <string>

namespace quadrille::omok::tune {

// The collection of "win in N" puzzles, as the lines of puzzles.inc. Each is from a game of its
// own.
[[nodiscard]] std::string make_puzzles(std::uint64_t seed);

}  // namespace quadrille::omok::tune
