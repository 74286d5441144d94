#pragma once

#include <vector>

#include "core/skill.h"

namespace quadrille::omok {

// The tactics that a hint can name.
[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::omok
