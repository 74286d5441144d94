#pragma once

#include <vector>

#include "core/skill.h"

namespace quadrille::sudoku {

// The techniques that a hint can use, by family.
[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::sudoku
