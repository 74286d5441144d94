#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name
class App;
}

namespace quadrille::cli {

enum class Exit : std::uint8_t { kAnswered = 0, kFailure = 1, kBadInput = 2 };

// Says on standard error why a command's options make no sense.
[[nodiscard]] Exit refuse(const Error& error);

struct Range {
  std::int64_t least;
  std::int64_t most;
};

// A command of the tool, or a group of them. It wraps CLI11, which is slow to compile, so that one
// translation unit includes it. A value's content when its option is added is the default.
class Command {
 public:
  // Builds the tool with `define`, then runs the command that the arguments name.
  static Exit run_tool(int argc, char** argv, const std::function<void(Command)>& define);

  // Finds the subcommand, or adds it.
  [[nodiscard]] Command command(const std::string& name, const std::string& description = "") const;

  // Storage for option values that lives as long as the tool runs.
  template <class Options>
  [[nodiscard]] Options& make() const {
    const auto options = std::make_shared<Options>();
    keep(options);
    return *options;
  }

  Command& flag(const std::string& name, bool& value, const std::string& help);
  Command& option(const std::string& name, int& value, Range range, const std::string& help);
  Command& option(const std::string& name, std::int64_t& value, Range range,
                  const std::string& help);
  Command& option(const std::string& name, std::optional<int>& value, Range range,
                  const std::string& help);
  Command& option(const std::string& name, std::optional<std::uint64_t>& value,
                  const std::string& help);
  Command& option(const std::string& name, std::string& value, const std::string& help);
  // Repeatable; or positional, if `name` has no dashes.
  Command& option(const std::string& name, std::vector<std::string>& values,
                  const std::string& help);
  Command& choice(const std::string& name, std::string& value,
                  const std::vector<std::string>& choices, const std::string& help);

  // These four qualify the option added last.
  Command& required();
  Command& placeholder(const std::string& text);
  Command& default_text(const std::string& text);  // For a default that depends on the machine.
  Command& environment(const std::string& variable);

  Command& example(std::string_view line);
  void action(std::function<Exit()> run);

 private:
  struct Tool;

  Command(Tool& tool, CLI::App& app) : tool_(&tool), app_(&app) {}
  void keep(std::shared_ptr<void> storage) const;

  Tool* tool_;
  CLI::App* app_;
};

}  // namespace quadrille::cli
