#pragma once

#include <vector>

#include "core/skill.h"

namespace quadrille::mines {

// The patterns that a hint can name.
[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::mines
