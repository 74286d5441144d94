#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace quadrille {

// One thing to learn: a technique, a pattern, a stage or a threat. Each game's `skills()` lists its
// own, chapter by chapter.
struct Skill {
  std::string_view key;  // Stable: saved games and translations key on it.
  std::string_view chapter;
};

// What a move in a drill comes to.
enum class Ruling : std::uint8_t {
  kWrong,
  kHarmless,  // A mark of the player's own, which answers nothing.
  kRight,     // And more is left to do.
  kSolved,
};

// `Enum` is the game's own name for its skills, and has a `key_of`.
template <class Enum>
struct Chapter {
  std::string_view key;
  std::initializer_list<Enum> members;
};

template <class Enum>
[[nodiscard]] std::vector<Skill> skills_in(std::initializer_list<Chapter<Enum>> chapters) {
  std::vector<Skill> list;
  for (const auto& [key, members] : chapters) {
    for (const Enum member : members) list.push_back({key_of(member), key});
  }
  return list;
}

}  // namespace quadrille
