#include "cli/framework/command.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <map>
#include <print>

#include "cli/framework/completion.h"
#include "cli/framework/manual.h"
#include "core/text.h"

namespace quadrille::cli {
namespace {

constexpr const char* kVersion = "quadrille " QUADRILLE_VERSION;

// CLI11 alone would read "010" as octal and wrap "-1" round to a huge number.
template <class Number>
CLI::Validator decimal_between(Number least, Number most) {
  return CLI::Validator(
      [=](std::string& text) {
        Number value = 0;
        const char* const end = text.data() + text.size();
        const auto [stop, failure] = std::from_chars(text.data(), end, value);
        if (failure != std::errc{} || stop != end || value < least || value > most) {
          return concat("'", text, "' is not a whole number from ", least, " to ", most);
        }
        text = concat(value);
        return std::string();
      },
      "");
}

// An unset shell variable or a forgotten value must not pass for the default or for a file's name.
CLI::Validator given_value() {
  return {[](const std::string& text) -> std::string {
            if (text.empty()) return "the value is empty";
            return text.starts_with("--") ? concat("a value is missing before ", text) : "";
          },
          ""};
}

// "X-Wing" is x_wing.
CLI::Validator one_of(const std::vector<std::string>& choices) {
  const auto plain = [](std::string_view text) {
    std::string lower = to_lower(text);
    std::ranges::replace(lower, '-', '_');
    return lower;
  };
  return {[=](std::string& text) {
            const auto found = std::ranges::find(choices, plain(text), plain);
            if (found == choices.end()) {
              return concat("'", text, "' is not one of ", join(choices, ", "));
            }
            text = *found;
            return std::string();
          },
          ""};
}

template <class Value>
CLI::Option* add_number(CLI::App& app, const std::string& name, Value& value, Range range,
                        const std::string& help) {
  return app.add_option(name, value, help)
      ->transform(decimal_between(range.least, range.most))
      ->type_name("N");
}

// CLI11 passes over a variable whose value is not valid, which would hide a mistyped setting.
void check_environment(const CLI::App& app) {
  for (const CLI::Option* option : app.get_options()) {
    const char* const value = std::getenv(option->get_envname().c_str());
    if (option->count() > 0 || value == nullptr || *value == '\0') continue;
    throw CLI::ValidationError(option->get_envname(),
                               concat("'", value, "' is not a value for ", option->get_name()));
  }
  for (const CLI::App* command : app.get_subcommands()) check_environment(*command);
}

// The cause in the tool's own name, and the very command whose help would tell more.
std::string usage_error(const CLI::App* tool, const CLI::Error& error) {
  const CLI::App* command = tool;
  std::string path = tool->get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    path += concat(' ', command->get_name());
  }
  std::string cause = error.what();
  if (error.get_name() == "ArgumentMismatch") {
    cause = cause.substr(0, cause.find(':')) + " takes one value";
  } else if (const auto extras = tool->remaining(true);
             error.get_name() == "ExtrasError" && !extras.empty()) {
    std::vector<std::string> names;
    for (const CLI::App* child : command->get_subcommands({})) names.push_back(child->get_name());
    cause = names.empty() || extras.front().starts_with('-')
                ? concat("'", extras.front(), "' is not expected here")
                : concat("'", extras.front(), "' is not one of the commands ", join(names, ", "));
  }
  return concat("quadrille: ", cause, "\nSee '", path, " --help'.\n");
}

// Last first, as CLI11 takes them. "help sudoku" is "sudoku --help".
std::vector<std::string> arguments_to_parse(int argc, char** argv) {
  std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  std::ranges::reverse(arguments);
  return arguments;
}

}  // namespace

Exit refuse(const Error& error) {
  std::println(stderr, "quadrille: {}", error.describe());
  return Exit::kBadInput;
}

struct Command::Tool {
  CLI::App app{"Sudoku, Minesweeper, the 15-puzzle and Omok.", "quadrille"};
  std::vector<std::shared_ptr<void>> storage;
  CLI::Option* last_option = nullptr;
  std::function<Exit()> chosen;
  // CLI11 keeps these only as text for its help.
  std::map<const CLI::Option*, std::vector<std::string>> choices;
  std::map<const CLI::App*, std::vector<std::string>> examples;

  Outline outline_of(const CLI::App& command) {
    Outline outline{.name = command.get_name(),
                    .description = command.get_description(),
                    .examples = examples[&command]};
    for (const CLI::Option* option : command.get_options()) {
      const bool is_flag = option->get_expected_max() == 0;
      outline.options.push_back({.name = option->get_name(),
                                 .placeholder = is_flag ? "" : option->get_type_name(),
                                 .help = option->get_description(),
                                 .default_value = is_flag ? "" : option->get_default_str(),
                                 .variable = option->get_envname(),
                                 .choices = choices[option],
                                 .required = option->get_required()});
    }
    for (const CLI::App* child : command.get_subcommands({})) {
      outline.commands.push_back(outline_of(*child));
    }
    return outline;
  }
};

Exit Command::run_tool(int argc, char** argv, const std::function<void(Command)>& define) try {
  Tool tool;
  tool.app.allow_windows_style_options(false);  // "/games" is a file there too.
  tool.app.set_version_flag("--version", kVersion);
  tool.app.add_flag_callback(
      "--manual",
      [&] {
        std::print("{}", manual_page(tool.outline_of(tool.app), kVersion));
        throw CLI::Success();
      },
      "Print the manual page, for man -l -");
  tool.app.require_subcommand(0, 1);
  tool.app.failure_message(usage_error);
  tool.app.get_formatter()->enable_footer_formatting(false);
  define(Command(tool, tool.app));
  // The scripts in completions/ ask this. What follows is half typed, so it must not be parsed.
  if (argc > 1 && std::string_view(argv[1]) == "--complete") {
    const std::vector<std::string> typed(argv + 2, argv + argc);
    const auto candidates = complete(tool.outline_of(tool.app), typed);
    std::print("{}", candidates.value_or(""));
    return candidates ? Exit::kAnswered : Exit::kFailure;
  }
  try {
    tool.app.parse(arguments_to_parse(argc, argv));
    check_environment(tool.app);
  } catch (const CLI::ParseError& error) {
    return tool.app.exit(error) == 0 ? Exit::kAnswered : Exit::kBadInput;
  }
  if (tool.chosen) return tool.chosen();
  std::print(stderr, "{}", tool.app.help());
  return Exit::kBadInput;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "quadrille: %s\n", failure.what());
  return Exit::kFailure;
}

Command Command::command(const std::string& name, const std::string& description) const {
  CLI::App* child = app_->get_subcommand_no_throw(name);
  if (child == nullptr) child = app_->add_subcommand(name)->footer(std::string());
  if (!description.empty()) child->description(description);
  return {*tool_, *child};
}

void Command::keep(std::shared_ptr<void> storage) const {
  tool_->storage.push_back(std::move(storage));
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
  tool_->last_option = app_->add_flag(name, value, help);
  return *this;
}

Command& Command::option(const std::string& name, int& value, Range range,
                         const std::string& help) {
  tool_->last_option = add_number(*app_, name, value, range, help)->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, std::int64_t& value, Range range,
                         const std::string& help) {
  tool_->last_option = add_number(*app_, name, value, range, help)->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, std::optional<int>& value, Range range,
                         const std::string& help) {
  tool_->last_option = add_number(*app_, name, value, range, help);
  return *this;
}

Command& Command::option(const std::string& name, std::optional<std::uint64_t>& value,
                         const std::string& help) {
  tool_->last_option =
      app_->add_option(name, value, help)
          ->transform(decimal_between(std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max()));
  return placeholder("N");
}

Command& Command::option(const std::string& name, std::string& value, const std::string& help) {
  tool_->last_option =
      app_->add_option(name, value, help)->check(given_value())->capture_default_str();
  return *this;
}

Command& Command::option(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) {
  tool_->last_option = app_->add_option(name, values, help)->type_name("");
  if (name.starts_with('-')) tool_->last_option->allow_extra_args(false)->check(given_value());
  return *this;
}

Command& Command::choice(const std::string& name, std::string& value,
                         const std::vector<std::string>& choices, const std::string& help) {
  option(name, value, help);
  tool_->last_option->transform(one_of(choices));
  tool_->choices[tool_->last_option] = choices;
  return placeholder(join(choices, "|"));
}

Command& Command::required() {
  tool_->last_option->required()->default_str("");
  return *this;
}

Command& Command::placeholder(const std::string& text) {
  tool_->last_option->type_name(text);
  return *this;
}

Command& Command::default_text(const std::string& text) {
  tool_->last_option->default_str(text);
  return *this;
}

Command& Command::environment(const std::string& variable) {
  tool_->last_option->envname(variable);
  return *this;
}

Command& Command::example(std::string_view line) {
  std::vector<std::string>& lines = tool_->examples[app_];
  lines.emplace_back(line);
  app_->footer(concat("Examples:\n  ", join(lines, "\n  ")));
  return *this;
}

void Command::action(std::function<Exit()> run) {
  app_->callback([tool = tool_, run = std::move(run)] { tool->chosen = run; });
}

}  // namespace quadrille::cli
