#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/skill.h"
#include "fifteen/solve/human_method.h"

namespace quadrille::fifteen {

// Solving the whole board in the fewest moves.
struct ShortestWay {};

// The game's Skills.
using Subject = std::variant<Stage, ShortestWay>;

[[nodiscard]] std::string_view key_of(Subject subject);
[[nodiscard]] std::optional<Subject> parse_subject(std::string_view key);
[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::fifteen
