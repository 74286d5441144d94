#pragma once

#include <vector>

#include "core/skill.h"

namespace quadrille::fifteen {

// The stages of the method that people use.
[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::fifteen
