#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/framework/outline.h"

namespace quadrille::cli {

// What the last of the words after "quadrille" may become: a line for each candidate, with a tab
// before its description. None where it is a file's name, which the shell completes better.
[[nodiscard]] std::optional<std::string> complete(const Outline& tool,
                                                  std::span<const std::string> typed);

}  // namespace quadrille::cli
