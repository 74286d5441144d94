#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace quadrille {

// What a review says about one move, in any game.
struct Finding {
  std::size_t move = 0;                   // How many moves were made before it.
  std::string_view kind;                  // Such as "wrong_entry" or "losing_move".
  std::optional<std::string_view> skill;  // The key of the Skill that finds the better move.
  std::optional<std::string> better;      // A move to make in its place.
};

}  // namespace quadrille
