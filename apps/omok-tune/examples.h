#pragma once

#include <span>
#include <string>

#include "omok-tune/self_play.h"

namespace quadrille::omok::tune {

// Writes what tools/train reads: lines.json, and a file of positions for each rule set and size.
// Gives the count of positions.
std::size_t write_examples(std::span<const TrainingGame> games, const std::string& folder);

}  // namespace quadrille::omok::tune
