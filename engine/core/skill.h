#pragma once

#include <string_view>

namespace quadrille {

// One thing to learn: a technique, a pattern, a stage or a threat. Each game's `skills()` lists its
// own, chapter by chapter.
struct Skill {
  std::string_view key;  // Stable: saved games and translations key on it.
  std::string_view chapter;
};

}  // namespace quadrille
