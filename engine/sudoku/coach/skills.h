#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/skill.h"
#include "sudoku/solve/techniques/technique.h"

namespace quadrille::sudoku {

enum class Basics : std::uint8_t { kRules, kNotes, kSmallRules, kSmallSingle, kJigsawSingle };

// What a lesson is about. A technique that no puzzle is made for has a lesson, but is no Skill.
using Subject = std::variant<Basics, Technique>;

[[nodiscard]] std::string_view key_of(Subject subject);
[[nodiscard]] std::optional<Subject> parse_subject(std::string_view key);
// The one whose steps are the answers. The rules and the notes have none.
[[nodiscard]] std::optional<Technique> technique_in(Subject subject);

[[nodiscard]] std::vector<Skill> skills();

}  // namespace quadrille::sudoku
