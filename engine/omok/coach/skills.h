#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/skill.h"
#include "omok/coach/opening_task.h"
#include "omok/coach/tactic.h"

namespace quadrille::omok {

[[nodiscard]] std::vector<Skill> skills();

// Its key, if it is a Skill. A quiet move is none.
[[nodiscard]] std::optional<std::string_view> skill_of(Tactic tactic);
[[nodiscard]] std::optional<Tactic> parse_skill(std::string_view key);
[[nodiscard]] std::optional<OpeningSkill> parse_opening_skill(std::string_view key);

}  // namespace quadrille::omok
