#pragma once

#include <string>

#include "cli/framework/command.h"

namespace quadrille::cli {

// The commands of the `mines` group that read files: stats, analyze and convert.
void add_mines_file_commands(const Command& group);

[[nodiscard]] std::string percent(double share);

}  // namespace quadrille::cli
